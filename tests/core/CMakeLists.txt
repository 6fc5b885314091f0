cantrip_tests(core JOINS base cantrip_core)
