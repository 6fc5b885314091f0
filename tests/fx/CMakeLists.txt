cantrip_tests(fx cantrip_fx)
