cantrip_tests(assets JOINS base cantrip_anim nlohmann_json::nlohmann_json PkgConfig::Stb)
