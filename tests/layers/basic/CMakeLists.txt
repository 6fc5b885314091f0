cantrip_tests(basic_layers JOINS layer cantrip_layers)
