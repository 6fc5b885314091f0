cantrip_tests(textures JOINS base cantrip_assets)
