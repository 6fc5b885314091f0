cantrip_tests(anim cantrip_anim)
