find_package(nlohmann_json REQUIRED GLOBAL)

cantrip_layer(schema USES core PRIVATE nlohmann_json::nlohmann_json)
