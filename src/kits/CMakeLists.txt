include(${PROJECT_SOURCE_DIR}/cmake/kits.cmake)

# One line for each kit, after those that it builds on. docs/kits.md says how to write one.
cantrip_kit(stage USES layers)
cantrip_kit(sky)
cantrip_kit(terrain)
cantrip_kit(water BUILDS_ON terrain)
cantrip_kit(landscape)
cantrip_kit(flow SOLVES BUILDS_ON terrain water)
cantrip_kit(models)
cantrip_layer(kit_baker DIR baker BESIDE kit_models)  # It has no entities, so it is not registered.
cantrip_kit(imposter SOLVES BUILDS_ON terrain models baker)
cantrip_kit(lantern)
cantrip_kit(layouts)

cantrip_kit_registries()
