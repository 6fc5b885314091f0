cantrip_tests(sound ONE_PROCESS cantrip_editor)
add_dependencies(sound_tests cantrip)
target_compile_definitions(sound_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")
