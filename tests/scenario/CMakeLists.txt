cantrip_tests(scenario ONE_PROCESS JOINS world cantrip_scene)
