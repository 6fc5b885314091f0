cantrip_tests(crown cantrip_layers)
