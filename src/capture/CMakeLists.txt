cantrip_layer(capture USES render gui PRIVATE Freetype::Freetype)
