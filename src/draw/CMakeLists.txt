cantrip_layer(draw USES assets schema)
