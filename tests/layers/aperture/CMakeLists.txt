cantrip_tests(aperture JOINS layer cantrip_layers_gpu)
