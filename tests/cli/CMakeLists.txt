cantrip_tests(cli cantrip_cli)
add_dependencies(cli_tests cantrip)
target_compile_definitions(cli_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")
