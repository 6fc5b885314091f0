cantrip_tests(aim cantrip_render cantrip_scene)
