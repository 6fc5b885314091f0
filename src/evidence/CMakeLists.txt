cantrip_layer(evidence USES author capture bench)
