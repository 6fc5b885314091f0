# Random calls, under the address and undefined-behaviour sanitizers. Any report fails the test.
#
# The scheduler, effects and animation are compiled again for it. Their objects come before the
# libraries, so the linker takes nothing from those three. The layer types, the readers and the draw
# list are linked as they are.

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  return()
endif()

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_library(cantrip_sanitizers INTERFACE)
target_link_options(cantrip_sanitizers INTERFACE ${sanitizers})
# Forced inlining would only multiply the checks that there are to compile.
target_compile_options(cantrip_sanitizers INTERFACE
  ${sanitizers} -O0 -g1 -D_GLIBCXX_ASSERTIONS -UGLM_FORCE_INLINE)

cantrip_tests(sanitized_action cantrip_action cantrip_layers cantrip_sanitizers)

foreach(name action fx anim)
  get_target_property(sources cantrip_${name} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  add_library(sanitized_${name} OBJECT ${sources})
  target_link_libraries(sanitized_${name} PRIVATE cantrip_${name} cantrip_sanitizers)
  # One unit each, which the linter has read already.
  set_target_properties(sanitized_${name} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
  target_sources(sanitized_action_tests PRIVATE $<TARGET_OBJECTS:sanitized_${name}>)
endforeach()
