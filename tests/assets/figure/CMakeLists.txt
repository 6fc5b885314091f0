cantrip_tests(figure cantrip_anim)
