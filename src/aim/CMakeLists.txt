cantrip_layer(aim USES fx)
