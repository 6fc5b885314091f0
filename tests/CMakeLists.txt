# One test program for each folder here. The folders mirror src/.

find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
include(GoogleTest)

# cantrip_tests(NAME [ONE_PROCESS] LIBRARY...) builds NAME_tests from every source in the current
# folder. Each test runs in a process of its own, unless they share something that is slow to make.
function(cantrip_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ONE_PROCESS" "" "")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  cantrip_in_large_units(${name}_tests)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE
    ${arg_UNPARSED_ARGUMENTS} cantrip_warnings GTest::gmock GTest::gtest_main ${RAPIDCHECK})
  # Tests take far longer to compile than to run, and forced inlining doubles that.
  target_compile_options(${name}_tests PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-O0 -UGLM_FORCE_INLINE>)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  set(properties PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=1")
  if(arg_ONE_PROCESS)
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} ${properties} TIMEOUT 900)
  else()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST ${properties})
  endif()
endfunction()

file(GLOB_RECURSE lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  cmake_path(GET list PARENT_PATH folder)
  if(NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(${folder})
  endif()
endforeach()
