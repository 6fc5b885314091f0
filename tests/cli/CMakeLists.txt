cantrip_tests(cli cantrip_cli)
add_dependencies(cli_tests cantrip)
target_compile_definitions(cli_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")

# The system's own Python is the one that sees Debian's python3-jsonschema.
find_program(CANTRIP_PYTHON python3 HINTS /usr/bin REQUIRED)
set_source_files_properties(schema_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "CANTRIP_VALIDATOR=\"'${CANTRIP_PYTHON}' '${CMAKE_CURRENT_SOURCE_DIR}/validate.py'\"")
