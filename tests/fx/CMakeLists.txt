cantrip_tests(fx JOINS base cantrip_fx)
