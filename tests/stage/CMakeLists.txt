cantrip_tests(stage JOINS render cantrip_scene cantrip_layers_gpu)
