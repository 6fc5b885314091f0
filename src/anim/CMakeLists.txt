cantrip_layer(anim USES assets)
