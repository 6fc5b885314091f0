cantrip_tests(families JOINS layer cantrip_layers cantrip_render)
