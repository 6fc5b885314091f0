cantrip_tests(aiming cantrip_aim)
