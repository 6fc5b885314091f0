include(${PROJECT_SOURCE_DIR}/cmake/kits.cmake)

# One line for each kit, after those that it builds on. docs/kits.md says how to write one.
cantrip_kit(stage USES layers)
cantrip_kit(sky)
cantrip_kit(terrain)
cantrip_kit(water BUILDS_ON terrain)
cantrip_kit(landscape)
cantrip_kit(flow SOLVES BUILDS_ON terrain water)
cantrip_kit(lantern)
cantrip_kit(layouts)

cantrip_kit_registries()
