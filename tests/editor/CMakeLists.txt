cantrip_tests(editor JOINS program cantrip_editor cantrip_bench cantrip_test_tools SDL2::SDL2)
