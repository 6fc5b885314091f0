cantrip_tests(renderer JOINS render cantrip_render)
