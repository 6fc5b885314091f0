find_package(CLI11 REQUIRED GLOBAL)

cantrip_layer(cli COLD EXCLUDE "^main\\.cpp$" USES review author scene capture flipbook flash editor bench kits_gpu
  PRIVATE CLI11::CLI11)
target_compile_definitions(cantrip_cli PRIVATE CANTRIP_VERSION="${PROJECT_VERSION}")

# Parsing a command line takes no time to run, and optimising its library takes a long time.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_executable(cantrip main.cpp)
target_link_libraries(cantrip PRIVATE cantrip_cli cantrip_warnings)
set_target_properties(cantrip PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
