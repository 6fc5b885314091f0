cantrip_tests(sky ONE_PROCESS JOINS world cantrip_scene cantrip_render)
