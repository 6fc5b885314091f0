# What `cmake --install` gives: the program, one archive for each public library, their headers,
# the shipped effects, and the package that find_package(cantrip) reads.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Sets `out` to a target and all of our static libraries that it links.
function(cantrip_parts_of target out)
  set(parts "")
  set(waiting ${target})
  while(waiting)
    list(POP_FRONT waiting part)
    list(APPEND parts ${part})
    get_target_property(links ${part} LINK_LIBRARIES)
    list(FILTER links INCLUDE REGEX "^cantrip_")
    list(REMOVE_ITEM links cantrip_warnings ${parts} ${waiting})
    list(APPEND waiting ${links})
  endwhile()
  set(${out} ${parts} PARENT_SCOPE)
endfunction()

# cantrip_install_library(NAME PART...) gathers the objects of the parts into the one archive that
# is installed as cantrip::NAME. cantrip-config.cmake.in says what that links.
function(cantrip_install_library name)
  set(target cantrip_${name}_archive)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${target} STATIC ${objects})
  add_dependencies(${target} ${ARGN})
  target_compile_features(${target} INTERFACE cxx_std_20)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME cantrip_${name} LINKER_LANGUAGE CXX
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  install(TARGETS ${target} EXPORT cantrip-${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT cantrip-${name} NAMESPACE cantrip:: DESTINATION ${package_dir})
  if(TARGET cantrip)
    add_dependencies(cantrip ${target})
  endif()
endfunction()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/cantrip)
set(content_dir ${CMAKE_INSTALL_DATADIR}/cantrip)

cantrip_parts_of(cantrip_runtime fx_parts)
cantrip_install_library(fx ${fx_parts})
set(public_headers cantrip.h fx.hpp)

if(TARGET cantrip_host_render)
  cantrip_parts_of(cantrip_host_render render_parts)
  list(REMOVE_ITEM render_parts ${fx_parts})
  cantrip_install_library(render ${render_parts})
  list(APPEND public_headers render.hpp)
endif()

if(TARGET cantrip)
  install(TARGETS cantrip)
endif()

install(CODE "
  include([[${PROJECT_SOURCE_DIR}/cmake/install_headers.cmake]])
  cantrip_install_headers([[${PROJECT_SOURCE_DIR}]] [[${PROJECT_BINARY_DIR}/headers]]
    [[${CMAKE_INSTALL_INCLUDEDIR}]] ${public_headers})")

install(DIRECTORY content/ DESTINATION ${content_dir}
  REGEX "/content/(palette|scenarios|stage|templates)$" EXCLUDE PATTERN ".*" EXCLUDE)
install(FILES scripts/blender/export_markers.py DESTINATION ${content_dir}/blender)
install(FILES LICENSE TYPE DOC)

# A project in C alone does not know of these.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m)$")
list(REMOVE_DUPLICATES cxx_runtime)

configure_package_config_file(cmake/cantrip-config.cmake.in cantrip-config.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS content_dir NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(cantrip-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cantrip-config.cmake
  ${PROJECT_BINARY_DIR}/cantrip-config-version.cmake DESTINATION ${package_dir})
