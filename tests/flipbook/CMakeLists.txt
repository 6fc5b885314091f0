cantrip_tests(flipbook ONE_PROCESS cantrip_flipbook cantrip_layers_gpu)
add_dependencies(flipbook_tests cantrip)
target_compile_definitions(flipbook_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")

find_program(CANTRIP_PYTHON python3 HINTS /usr/bin REQUIRED)
target_compile_definitions(flipbook_tests PRIVATE
  "CANTRIP_VALIDATOR=\"'${CANTRIP_PYTHON}' '${PROJECT_SOURCE_DIR}/tests/cli/validate.py'\"")
