cantrip_tests(scene cantrip_scene)
