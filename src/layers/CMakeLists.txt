include(${PROJECT_SOURCE_DIR}/cmake/layer_types.cmake)

# Each folder is a layer type. fx/layer_type.hpp says what it defines.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} * */gpu)
foreach(entry ${entries})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${entry} AND NOT entry MATCHES "/")
    cantrip_layer_type(${entry})
  endif()
endforeach()

# Each compiles the same headers for its own instruction set, so they cannot share a unit.
set_source_files_properties(particles/lanes/avx2.cpp particles/lanes/portable.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-ffp-contract=fast>)

cantrip_layer_registries()
