cantrip_tests(effects_pass cantrip_render)
cantrip_shaders(effects_pass_tests effects_tests ${CMAKE_CURRENT_SOURCE_DIR}/emit_pieces.comp)
