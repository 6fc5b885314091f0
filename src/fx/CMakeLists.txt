cantrip_layer(fx USES expr schema draw)
