cantrip_test_shaders(gpu_test_shaders tests/gpu square_values.comp)
cantrip_tests(gpu JOINS render cantrip_gpu gpu_test_shaders)

# Other tests compile only the pipelines that they use. This validates all that a GPU would compile.
foreach(quality low ultra)
  add_test(NAME Pipelines.AllAreValidAt_${quality}
    COMMAND cantrip render sandbox --size 16x9 --quality ${quality} -o ${quality}.png)
  set_tests_properties(Pipelines.AllAreValidAt_${quality} PROPERTIES
    ENVIRONMENT "CANTRIP_COMPILE_AHEAD=1;CANTRIP_VALIDATE=1" TIMEOUT 300)
endforeach()
