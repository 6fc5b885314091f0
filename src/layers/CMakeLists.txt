include(${PROJECT_SOURCE_DIR}/cmake/layer_types.cmake)

# One line for each folder. fx/layer_type.hpp says what a folder defines.
cantrip_layer_type(crown)
cantrip_layer_type(curtain)
cantrip_layer_type(flash)
cantrip_layer_type(haze)
cantrip_layer_type(light)
cantrip_layer_type(mark)
cantrip_layer_type(particles)
cantrip_layer_type(shake)

cantrip_layer_registries()
