cantrip_layer(render USES draw gpu)
