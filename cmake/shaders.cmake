# cantrip_shaders(TARGET FOLDER SHADER...) compiles GLSL to SPIR-V and links it into TARGET.
#
# The generated header "FOLDER/shaders.hpp" declares one gpu::ShaderCode for each file, so
# lighting.comp becomes cantrip::shaders::lighting_comp. File names are unique across the project.
function(cantrip_shaders target folder)
  find_program(GLSLC glslc REQUIRED)
  set(out ${PROJECT_BINARY_DIR}/generated/${folder})
  set(declarations "")
  foreach(shader ${ARGN})
    cmake_path(GET shader FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} symbol)
    add_custom_command(OUTPUT ${out}/${name}.inc
      COMMAND ${GLSLC} --target-env=vulkan1.2 -O -Werror -I ${PROJECT_SOURCE_DIR}/src
              -mfmt=num -MD -MF ${out}/${name}.d -o ${out}/${name}.inc ${shader}
      DEPENDS ${shader}
      DEPFILE ${out}/${name}.d
      COMMENT "Compiling shader ${name}"
      VERBATIM)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/shader.cpp.in ${out}/${name}.cpp @ONLY)
    set_source_files_properties(${out}/${name}.cpp PROPERTIES
      OBJECT_DEPENDS ${out}/${name}.inc SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${out}/${name}.cpp)
    string(APPEND declarations "extern const gpu::ShaderCode ${symbol};\n")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/shaders.hpp.in ${out}/shaders.hpp @ONLY)
endfunction()
