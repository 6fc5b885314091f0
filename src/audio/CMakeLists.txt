cantrip_layer(audio USES core)
