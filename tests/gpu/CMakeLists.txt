cantrip_tests(gpu cantrip_gpu)
cantrip_shaders(gpu_tests tests/gpu ${CMAKE_CURRENT_SOURCE_DIR}/square_values.comp)
