cantrip_tests(editor cantrip_editor cantrip_bench SDL2::SDL2)
add_dependencies(editor_tests cantrip)
target_compile_definitions(editor_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")
