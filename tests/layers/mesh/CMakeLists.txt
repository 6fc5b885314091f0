cantrip_tests(mesh JOINS layer cantrip_layer_mesh cantrip_layer_projectile cantrip_anim
  cantrip_render)
