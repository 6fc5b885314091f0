# The targets of the layer types in src/layers, and the two registries that list them.

# cantrip_layer_type(NAME) registers the folder NAME.
#
# cantrip_layer_NAME is its CPU half, which defines `LayerType NAME_layer()`. If NAME/gpu exists,
# cantrip_layer_NAME_gpu is its GPU half, which defines the FeatureFactory `NAME_feature`.
# A file NAME/OTHER_layer.cpp defines one more type of the same code, `LayerType OTHER_layer()`.
macro(cantrip_layer_type name)
  cantrip_layer(layer_${name} DIR ${name} EXCLUDE "^gpu/" USES fx audio)
  list(APPEND CANTRIP_LAYER_FOLDERS ${name})
  file(GLOB others CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${name}/*_layer.cpp)
  list(TRANSFORM others REPLACE "_layer.cpp$" "")
  list(APPEND CANTRIP_LAYER_TYPES ${name} ${others})
  if(TARGET cantrip_render AND IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name}/gpu)
    cantrip_layer(layer_${name}_gpu DIR ${name}/gpu USES layer_${name} render)
    list(APPEND CANTRIP_LAYER_FEATURES ${name})
  endif()
endmacro()

# Makes cantrip_layers (registry.hpp) and cantrip_layers_gpu (features.hpp).
function(cantrip_layer_registries)
  cantrip_layer(layers EXCLUDE "/|^features" USES fx)
  list(REMOVE_DUPLICATES CANTRIP_LAYER_TYPES)
  list(SORT CANTRIP_LAYER_TYPES)
  foreach(name ${CANTRIP_LAYER_TYPES})
    string(APPEND type_declarations "LayerType ${name}_layer();\n")
    string(APPEND type_list "${name}_layer(), ")
  endforeach()
  foreach(name ${CANTRIP_LAYER_FOLDERS})
    target_link_libraries(cantrip_layers PUBLIC cantrip_layer_${name})
  endforeach()
  configure_file(registry.cpp.in registry.cpp @ONLY)
  target_sources(cantrip_layers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)

  if(NOT TARGET cantrip_render)
    return()
  endif()
  cantrip_layer(layers_gpu EXCLUDE "/|^registry" USES render PUBLIC cantrip_layers)
  foreach(name ${CANTRIP_LAYER_FEATURES})
    string(APPEND feature_declarations
      "std::unique_ptr<RenderFeature> ${name}_feature(gpu::Device&, const QualitySettings&);\n")
    string(APPEND feature_list "${name}_feature, ")
    target_link_libraries(cantrip_layers_gpu PUBLIC cantrip_layer_${name}_gpu)
  endforeach()
  configure_file(features.cpp.in features.cpp @ONLY)
  target_sources(cantrip_layers_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/features.cpp)
endfunction()
