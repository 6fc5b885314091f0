cantrip_tests(flipbook ONE_PROCESS JOINS media cantrip_flipbook cantrip_layers_gpu
  cantrip_test_tools)
