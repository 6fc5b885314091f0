cantrip_tests(flash cantrip_flash)
add_dependencies(flash_tests cantrip)
target_compile_definitions(flash_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")
