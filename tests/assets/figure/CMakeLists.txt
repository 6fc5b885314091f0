cantrip_tests(figure JOINS base cantrip_anim)
