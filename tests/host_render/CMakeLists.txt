cantrip_tests(host_render ONE_PROCESS cantrip::render cantrip_counted_allocations ${CMAKE_DL_LIBS})
target_compile_definitions(host_render_tests PRIVATE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content")
