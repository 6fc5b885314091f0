cantrip_tests(host_render ONE_PROCESS cantrip::render ${CMAKE_DL_LIBS})
target_sources(host_render_tests PRIVATE ${PROJECT_SOURCE_DIR}/bench/allocations.cpp)
target_include_directories(host_render_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(host_render_tests PRIVATE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content")
