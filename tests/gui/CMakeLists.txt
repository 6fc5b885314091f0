cantrip_tests(gui ONE_PROCESS JOINS world cantrip_scene cantrip_gui_gpu)
