cantrip_tests(scene JOINS scene cantrip_scene)
