cantrip_tests(gpu cantrip_gpu)
cantrip_shaders(gpu_tests tests/gpu ${CMAKE_CURRENT_SOURCE_DIR}/square_values.comp)

# Other tests compile only the pipelines that they use. This validates all that a GPU would compile.
foreach(quality low ultra)
  add_test(NAME Pipelines.AllAreValidAt_${quality}
    COMMAND cantrip render sandbox --size 16x9 --quality ${quality} -o ${quality}.png)
  set_tests_properties(Pipelines.AllAreValidAt_${quality} PROPERTIES
    ENVIRONMENT "CANTRIP_COMPILE_AHEAD=1;CANTRIP_VALIDATE=1" TIMEOUT 300)
endforeach()
