cantrip_tests(core cantrip_core)
