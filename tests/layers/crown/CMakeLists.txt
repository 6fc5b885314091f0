cantrip_tests(crown JOINS layer cantrip_layers)
