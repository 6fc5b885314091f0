include(${PROJECT_SOURCE_DIR}/cmake/layer_types.cmake)

# Each folder is a layer type. fx/layer_type.hpp says what it defines.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} * */gpu)
foreach(entry ${entries})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${entry} AND NOT entry MATCHES "/")
    cantrip_layer_type(${entry})
  endif()
endforeach()

cantrip_layer_registries()
