find_package(Freetype REQUIRED GLOBAL)
find_path(CANTRIP_INTER_DIR Inter-Medium.otf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES opentype/inter inter rsms-inter-fonts
  DOC "The folder of the Inter font's .otf files")

cantrip_layer(capture USES render PRIVATE Freetype::Freetype)
cantrip_embed(cantrip_capture embedded_fonts ${CANTRIP_INTER_DIR}
  ${CANTRIP_INTER_DIR}/Inter-Medium.otf ${CANTRIP_INTER_DIR}/Inter-SemiBold.otf)
