cantrip_tests(sound ONE_PROCESS cantrip_scene cantrip_platform)
add_dependencies(sound_tests cantrip)
target_compile_definitions(sound_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")
