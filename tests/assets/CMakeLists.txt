find_package(nlohmann_json REQUIRED)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET stb)

cantrip_tests(assets cantrip_anim nlohmann_json::nlohmann_json PkgConfig::Stb)
