cantrip_layer(flipbook USES scene capture)
