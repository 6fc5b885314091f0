find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(tinyexr REQUIRED)
pkg_check_modules(ImageCodecs REQUIRED IMPORTED_TARGET GLOBAL spng stb)

cantrip_layer(assets USES schema
  PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
          OpenSSL::Crypto tinyexr::tinyexr PkgConfig::ImageCodecs)

# tinygltf is compiled here because Debian's binary lacks Draco. It opens no file and decodes no
# image by itself.
target_compile_definitions(cantrip_assets PRIVATE
  TINYGLTF_ENABLE_DRACO TINYGLTF_NO_EXTERNAL_IMAGE TINYGLTF_NO_FS
  TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
set_source_files_properties(gltf/tinygltf.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
