cantrip_layer(assets USES core)
