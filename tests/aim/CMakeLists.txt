cantrip_tests(aiming JOINS base cantrip_aim)
