cantrip_layer(author USES scene)
