find_package(SDL2 2.26 REQUIRED GLOBAL)

cantrip_layer(platform USES core PRIVATE SDL2::SDL2)
