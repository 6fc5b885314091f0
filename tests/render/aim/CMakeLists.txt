cantrip_tests(aim JOINS render cantrip_render cantrip_scene)
