cantrip_tests(transform JOINS layer cantrip_scene)
