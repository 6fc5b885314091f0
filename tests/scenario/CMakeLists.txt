cantrip_tests(scenario ONE_PROCESS cantrip_scene)
target_compile_definitions(scenario_tests PRIVATE CANTRIP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
