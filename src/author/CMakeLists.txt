cantrip_layer(author COLD USES scene)
