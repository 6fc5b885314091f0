cantrip_layer(action USES fx anim)
