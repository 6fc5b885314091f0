# One test program for each folder here, or for each group of them. The folders mirror src/.

find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
include(GoogleTest)

# The system's own Python is the one that sees Debian's python3-jsonschema.
find_program(CANTRIP_PYTHON python3 HINTS /usr/bin REQUIRED)

# Tests that start the program, or judge a file by its schema, link this.
add_library(cantrip_test_tools INTERFACE)
add_dependencies(cantrip_test_tools cantrip)
target_compile_definitions(cantrip_test_tools INTERFACE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>"
  "CANTRIP_VALIDATOR=\"'${CANTRIP_PYTHON}' '${CMAKE_CURRENT_SOURCE_DIR}/cli/validate.py'\"")

# The benchmarks' count of allocations, without the GPU that they link. It is linted with them.
add_library(cantrip_counted_allocations OBJECT ${PROJECT_SOURCE_DIR}/bench/allocations.cpp)
target_include_directories(cantrip_counted_allocations PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(cantrip_counted_allocations PRIVATE cantrip_warnings)
set_target_properties(cantrip_counted_allocations PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

function(cantrip_test_program name sources libraries)
  add_executable(${name}_tests ${sources} ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
  cantrip_in_large_units(${name}_tests)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE CANTRIP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE
    ${libraries} cantrip_warnings GTest::gmock GTest::gtest ${RAPIDCHECK})
  # Tests take far longer to compile than to run, and forced inlining doubles that.
  target_compile_options(${name}_tests PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-O0 -UGLM_FORCE_INLINE>)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endfunction()

function(cantrip_run_each_test program)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST
    PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# cantrip_tests(NAME [ONE_PROCESS] [JOINS group] LIBRARY...) builds NAME_tests from every source in
# the current folder. Each test runs in a process of its own. With ONE_PROCESS the folder's tests run
# in one, to share something that is slow to make.
#
# A small program's time to compile is nearly all in its headers. So in large units, the folders
# that join one group are one unit and one program, all_GROUP_tests. All of them or none must be
# ONE_PROCESS.
function(cantrip_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ONE_PROCESS" "JOINS" "")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(arg_JOINS AND CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD_BATCH_SIZE)
    set(program all_${arg_JOINS}_tests)
    set_property(GLOBAL APPEND PROPERTY cantrip_test_groups ${arg_JOINS})
    set_property(GLOBAL APPEND PROPERTY cantrip_${arg_JOINS}_sources ${sources})
    set_property(GLOBAL APPEND PROPERTY cantrip_${arg_JOINS}_libraries ${arg_UNPARSED_ARGUMENTS})
    set_property(GLOBAL APPEND PROPERTY cantrip_${arg_JOINS}_one_process ${arg_ONE_PROCESS})
  else()
    set(program ${name}_tests)
    cantrip_test_program(${name} "${sources}" "${arg_UNPARSED_ARGUMENTS}")
    if(NOT arg_ONE_PROCESS)
      cantrip_run_each_test(${program})
    endif()
  endif()

  if(arg_ONE_PROCESS)
    add_test(NAME ${name} COMMAND ${program} ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 COST 100 ENVIRONMENT "RC_PARAMS=seed=1")
  endif()
endfunction()

# cantrip_test_shaders(NAME FOLDER SHADER...) makes the library NAME of a folder's own shaders.
function(cantrip_test_shaders name folder)
  add_library(${name} STATIC)
  target_link_libraries(${name} PRIVATE cantrip_gpu)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  cantrip_shaders(${name} ${folder} ${ARGN})
endfunction()

file(GLOB_RECURSE lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  cmake_path(GET list PARENT_PATH folder)
  if(NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(${folder})
  endif()
endforeach()

# Of an inline function's copies the linker keeps the first, and the tests' are not optimised. mold,
# besides being quick, can be given the libraries first. Their code then runs as it does in a game.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold CANTRIP_HAS_MOLD)
if(CANTRIP_HAS_MOLD)
  string(REPLACE " <OBJECTS>" "" link_rule "${CMAKE_CXX_LINK_EXECUTABLE}")
  set(CMAKE_CXX_LINK_EXECUTABLE "${link_rule} <OBJECTS> -fuse-ld=mold")
endif()

get_property(groups GLOBAL PROPERTY cantrip_test_groups)
list(REMOVE_DUPLICATES groups)
foreach(group ${groups})
  get_property(sources GLOBAL PROPERTY cantrip_${group}_sources)
  get_property(libraries GLOBAL PROPERTY cantrip_${group}_libraries)
  list(REMOVE_DUPLICATES libraries)
  cantrip_test_program(all_${group} "${sources}" "${libraries}")
  set_target_properties(all_${group}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

  get_property(one_process GLOBAL PROPERTY cantrip_${group}_one_process)
  list(REMOVE_DUPLICATES one_process)
  if(one_process STREQUAL "FALSE")
    cantrip_run_each_test(all_${group}_tests)
  elseif(NOT one_process STREQUAL "TRUE")
    message(FATAL_ERROR "Of the folders that join ${group}, all or none must be ONE_PROCESS")
  endif()
endforeach()
