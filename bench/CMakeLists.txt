cantrip_layer(bench USES scene kits_gpu)
target_include_directories(cantrip_bench PUBLIC ${PROJECT_SOURCE_DIR})

# Inlined into its callers, the replaced operator delete looks mismatched to the compiler.
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The particles' shared code has a local `never`, which would shadow the scheduler's.
set_source_files_properties(packing.cpp run_benchmark.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE bench_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.json
  ${CMAKE_CURRENT_SOURCE_DIR}/*.png)
cantrip_embed(cantrip_bench embedded_bench_files ${CMAKE_CURRENT_SOURCE_DIR} ${bench_files})
