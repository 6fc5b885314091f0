cantrip_tests(runtime cantrip::fx)
target_compile_definitions(runtime_tests PRIVATE CANTRIP_CONTENT_DIR="${PROJECT_SOURCE_DIR}/content")

# Then every library of the link line is loaded, used or not, and link_test.cpp can list them.
target_link_options(runtime_tests PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed>)

foreach(script installed fx_only)
  add_test(NAME Package.${script}
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DBINARY_DIR=${PROJECT_BINARY_DIR}
            -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            "-DFLAGS=${CMAKE_CXX_FLAGS}" "-DLINK_FLAGS=${CMAKE_EXE_LINKER_FLAGS}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
  set_tests_properties(Package.${script} PROPERTIES TIMEOUT 600)
endforeach()
