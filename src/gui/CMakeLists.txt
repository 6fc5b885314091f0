find_package(Freetype REQUIRED GLOBAL)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET GLOBAL stb)
find_path(CANTRIP_INTER_DIR Inter-Medium.otf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES opentype/inter inter rsms-inter-fonts
  DOC "The folder of the Inter font's .otf files")

cantrip_layer(gui EXCLUDE "^gpu/" USES draw PRIVATE Freetype::Freetype PkgConfig::Stb)
cantrip_embed(cantrip_gui embedded_fonts ${CANTRIP_INTER_DIR}
  ${CANTRIP_INTER_DIR}/Inter-Medium.otf ${CANTRIP_INTER_DIR}/Inter-SemiBold.otf)

cantrip_layer(gui_gpu DIR gpu USES gui render)
