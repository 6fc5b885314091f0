# One target for each folder of src/, and the rule of which may include which.

add_library(cantrip_warnings INTERFACE)
if(MSVC)
  target_compile_options(cantrip_warnings INTERFACE /W4)
else()
  target_compile_options(cantrip_warnings INTERFACE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()

# GCC spends a twelfth of its time collecting garbage, unless it may take 2 GiB first.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CANTRIP_FOR_LINT)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:--param=ggc-min-heapsize=2097152>)
endif()

# cantrip_row(FOLDER...) adds the next row of the layer table. If CANTRIP_ONLY_FOLDERS is set, it
# leaves out all others.
macro(cantrip_row)
  list(APPEND CANTRIP_ROWS "row")
  list(LENGTH CANTRIP_ROWS CANTRIP_ROW)
  foreach(folder ${ARGN})
    if(EXISTS ${PROJECT_SOURCE_DIR}/src/${folder}/CMakeLists.txt
       AND (NOT CANTRIP_ONLY_FOLDERS OR "${folder}" IN_LIST CANTRIP_ONLY_FOLDERS))
      add_subdirectory(src/${folder})
    endif()
  endforeach()
endmacro()

# Fails the build if one of `files` includes from a folder that is not in `allowed`.
function(cantrip_check_includes target allowed files)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
  set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DALLOWED=${allowed}" "-DFILES=${files}" -DSTAMP=${stamp} -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Checking the includes of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE ${stamp})
endfunction()

# Parses the headers fewer times. Hot code keeps small units, in which GCC inlines more.
function(cantrip_in_large_units target)
  if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 64)
  endif()
endfunction()

# Lets a target use the one precompiled header, which is made with the flags of a plain layer.
function(cantrip_use_common_headers target)
  if(CMAKE_DISABLE_PRECOMPILE_HEADERS OR target STREQUAL "cantrip_core")
    return()
  endif()
  if(NOT TARGET cantrip_common_headers)
    set(empty ${PROJECT_BINARY_DIR}/generated/common_headers.cpp)
    file(CONFIGURE OUTPUT ${empty} CONTENT "")
    add_library(cantrip_common_headers OBJECT ${empty})
    target_link_libraries(cantrip_common_headers PRIVATE cantrip_core cantrip_warnings)
    target_precompile_headers(cantrip_common_headers PRIVATE
      <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span>
      <string> <variant> <vector> <fmt/core.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
  endif()
  target_precompile_headers(${target} REUSE_FROM cantrip_common_headers)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL cantrip_spare_lone_files ${target})")
endfunction()

# A file that keeps out of the large units is tiny, or has flags or pragmas of its own.
function(cantrip_spare_lone_files target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_source_file_property(is_alone ${source} SKIP_UNITY_BUILD_INCLUSION)
    if(is_alone)
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

# cantrip_layer(NAME [COLD] [DIR folder] [EXCLUDE regex] [USES layer...] [BESIDE layer...]
#               [PUBLIC lib...] [PRIVATE lib...])
#
# Makes the static library cantrip_NAME from every source and shader under DIR, which defaults to
# the current folder. Its files may include from itself, from USES, and from whatever those use.
# BESIDE is for a kit, which may use the kits that it names although they are in its own row.
# A COLD one has no loop over particles or pixels, and gives up a little speed for a shorter build.
function(cantrip_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "DIR;EXCLUDE" "USES;BESIDE;PUBLIC;PRIVATE")
  set(target cantrip_${name})
  cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR ${arg_DIR} OUTPUT_VARIABLE dir)
  string(REGEX REPLACE "/$" "" dir ${dir})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${dir}
    ${dir}/*.cpp ${dir}/*.hpp ${dir}/*.h ${dir}/*.glsl ${dir}/*.comp ${dir}/*.vert ${dir}/*.frag)
  if(arg_EXCLUDE)
    list(FILTER files EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  list(TRANSFORM files PREPEND ${dir}/)

  add_library(${target} STATIC ${files})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE cantrip_warnings ${arg_PRIVATE})
  if(arg_COLD)
    cantrip_in_large_units(${target})
    target_compile_options(${target} PRIVATE
      $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
  else()
    cantrip_use_common_headers(${target})
  endif()

  string(REGEX REPLACE "^${PROJECT_SOURCE_DIR}/(src/)?" "" folder ${dir})
  set(allowed ${folder})
  foreach(used ${arg_USES} ${arg_BESIDE})
    get_target_property(used_row cantrip_${used} CANTRIP_ROW)
    get_target_property(used_folders cantrip_${used} CANTRIP_FOLDERS)
    list(GET used_folders 0 used_folder)
    # Within a row, a target may use only the folder that holds it: a GPU half uses its CPU half.
    if(used_row EQUAL CANTRIP_ROW AND NOT folder MATCHES "^${used_folder}/"
       AND NOT used IN_LIST arg_BESIDE)
      message(FATAL_ERROR "${name} may not use ${used}: they are in the same row")
    endif()
    list(APPEND allowed ${used_folders})
    target_link_libraries(${target} PUBLIC cantrip_${used})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES CANTRIP_ROW ${CANTRIP_ROW} CANTRIP_FOLDERS "${allowed}")
  cantrip_check_includes(${target} "${allowed}" "${files}")

  list(FILTER files INCLUDE REGEX "\\.(comp|vert|frag)$")
  if(files)
    cantrip_shaders(${target} ${folder} ${files})
  endif()
endfunction()
