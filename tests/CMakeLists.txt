# One test program for each folder here, or for each group of them. The folders mirror src/.

find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
include(GoogleTest)

function(cantrip_test_program name sources libraries one_process)
  add_executable(${name}_tests ${sources})
  cantrip_in_large_units(${name}_tests)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE
    ${libraries} cantrip_warnings GTest::gmock GTest::gtest_main ${RAPIDCHECK})
  # Tests take far longer to compile than to run, and forced inlining doubles that.
  target_compile_options(${name}_tests PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-O0 -UGLM_FORCE_INLINE>)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  set(properties PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=1"
    ENVIRONMENT_MODIFICATION "CANTRIP_CACHE=set:${PROJECT_BINARY_DIR}/tests/cache")
  if(one_process)
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} ${properties} TIMEOUT 900 COST 100)
  else()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST ${properties})
  endif()
endfunction()

# cantrip_tests(NAME [ONE_PROCESS | JOINS group] LIBRARY...) builds NAME_tests from every source in
# the current folder. Each test runs in a process of its own, unless they share something that is
# slow to make.
#
# A small program's time to compile is nearly all in its headers. So in large units, the folders
# that join one group are one unit and one program, all_GROUP_tests.
function(cantrip_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ONE_PROCESS" "JOINS" "")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(arg_JOINS AND CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD_BATCH_SIZE)
    set_property(GLOBAL APPEND PROPERTY cantrip_test_groups ${arg_JOINS})
    set_property(GLOBAL APPEND PROPERTY cantrip_${arg_JOINS}_sources ${sources})
    set_property(GLOBAL APPEND PROPERTY cantrip_${arg_JOINS}_libraries ${arg_UNPARSED_ARGUMENTS})
  else()
    cantrip_test_program(${name} "${sources}" "${arg_UNPARSED_ARGUMENTS}" ${arg_ONE_PROCESS})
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

get_property(groups GLOBAL PROPERTY cantrip_test_groups)
list(REMOVE_DUPLICATES groups)
foreach(group ${groups})
  get_property(sources GLOBAL PROPERTY cantrip_${group}_sources)
  get_property(libraries GLOBAL PROPERTY cantrip_${group}_libraries)
  list(REMOVE_DUPLICATES libraries)
  cantrip_test_program(all_${group} "${sources}" "${libraries}" FALSE)
  set_target_properties(all_${group}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endforeach()
