# The targets of the kits in src/kits, and the two registries that list them.

# cantrip_kit(NAME [SOLVES] [BUILDS_ON kit...] [USES layer...]) registers the folder NAME.
#
# cantrip_kit_NAME is its CPU half, which defines `Kit NAME_kit()`. If NAME/gpu exists,
# cantrip_kit_NAME_gpu is its GPU half, which defines the FeatureFactory `NAME_feature`. With
# SOLVES that also defines `Solver& NAME_solver(gpu::Device&)`.
function(cantrip_kit name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SOLVES" "" "BUILDS_ON;USES")
  list(TRANSFORM arg_BUILDS_ON PREPEND kit_)
  cantrip_layer(kit_${name} DIR ${name} EXCLUDE "^gpu/" USES scenario ${arg_USES}
    BESIDE ${arg_BUILDS_ON})
  set(CANTRIP_KITS ${CANTRIP_KITS} ${name} PARENT_SCOPE)
  if(arg_SOLVES)
    set(CANTRIP_SOLVING_KITS ${CANTRIP_SOLVING_KITS} ${name} PARENT_SCOPE)
  endif()

  file(GLOB gpu_folder CONFIGURE_DEPENDS ${name}/gpu)
  if(gpu_folder)
    set(halves "")
    foreach(base ${arg_BUILDS_ON})
      if(TARGET cantrip_${base}_gpu)
        list(APPEND halves ${base}_gpu)
      endif()
    endforeach()
    cantrip_layer(kit_${name}_gpu DIR ${name}/gpu USES kit_${name} render BESIDE ${halves})
  endif()
endfunction()

# Makes cantrip_kits (registry.hpp) and cantrip_kits_gpu (features.hpp).
function(cantrip_kit_registries)
  cantrip_layer(kits EXCLUDE "/|^features" USES scenario)
  cantrip_layer(kits_gpu EXCLUDE "/|^registry" USES layers_gpu scenario PUBLIC cantrip_kits)
  if(TARGET cantrip_gui_gpu)
    target_link_libraries(cantrip_kits_gpu PUBLIC cantrip_gui_gpu)
    set(drawn gui)
  endif()
  foreach(name ${CANTRIP_KITS})
    string(APPEND kit_declarations "Kit ${name}_kit();\n")
    string(APPEND kit_list "${name}_kit(), ")
    target_link_libraries(cantrip_kits PUBLIC cantrip_kit_${name})
    if(TARGET cantrip_kit_${name}_gpu)
      target_link_libraries(cantrip_kits_gpu PUBLIC cantrip_kit_${name}_gpu)
      list(APPEND drawn ${name})
    endif()
  endforeach()
  foreach(name ${drawn})
    string(APPEND feature_declarations
      "std::unique_ptr<RenderFeature> ${name}_feature(gpu::Device&, const QualitySettings&);\n")
    string(APPEND feature_list "${name}_feature, ")
  endforeach()
  foreach(name ${CANTRIP_SOLVING_KITS})
    string(APPEND feature_declarations "Solver& ${name}_solver(gpu::Device&);\n")
    string(APPEND solver_list "{\"${name}\", ${name}_solver}, ")
  endforeach()
  configure_file(registry.cpp.in registry.cpp @ONLY)
  configure_file(features.cpp.in features.cpp @ONLY)
  target_sources(cantrip_kits PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)
  target_sources(cantrip_kits_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/features.cpp)
endfunction()
