cantrip_layer(evidence USES flash author capture bench PRIVATE PkgConfig::ImageCodecs)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
cantrip_embed(cantrip_evidence embedded_evidence_files ${here}
  ${here}/brazier.effect.json ${here}/page.css ${here}/page.js)
