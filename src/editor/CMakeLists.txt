pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui)

cantrip_layer(editor COLD USES author capture flash platform scene render PUBLIC PkgConfig::IMGUI PRIVATE Freetype::Freetype)
