cantrip_tests(anim JOINS base cantrip_anim)
