cantrip_tests(action cantrip_action cantrip_layers)

# The benchmarks' count of allocations, without the GPU that they link.
set(allocations ${PROJECT_SOURCE_DIR}/bench/allocations.cpp)
target_sources(action_tests PRIVATE ${allocations})
target_include_directories(action_tests PRIVATE ${PROJECT_SOURCE_DIR})
set_source_files_properties(${allocations} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
