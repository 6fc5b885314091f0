cantrip_layer(expr USES core)
