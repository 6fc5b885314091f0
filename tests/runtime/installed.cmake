# Installs, moves the prefix, and builds and runs copies of the examples against it.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(prefix "${scratch}/moved prefix")
run(${CMAKE_COMMAND} --install ${BINARY_DIR} --prefix ${scratch}/first)
file(RENAME ${scratch}/first ${prefix})
file(COPY ${SOURCE_DIR}/examples DESTINATION ${scratch})

file(GLOB_RECURSE package_files ${prefix}/*.cmake)
foreach(package_file ${package_files})
  file(READ ${package_file} text)
  string(FIND "${text}" ${SOURCE_DIR}/ place)
  if(NOT place EQUAL -1)
    fail("${package_file} names the checkout")
  endif()
endforeach()

# The program has its content within it, and a game has the same as files.
run(${prefix}/bin/cantrip list --json)
expect_output("\"pyre\".*\"fireball\"")
run(${prefix}/bin/cantrip check ${prefix}/share/cantrip/effects/pyre.effect.json
  ${prefix}/share/cantrip/library/fireball.effect.json)

function(build_example source build)
  run(${CMAKE_COMMAND} -S ${source} -B ${build} -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${prefix}
    -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_COMPILER=${COMPILER}
    "-DCMAKE_C_FLAGS=${FLAGS} -Wall -Wextra -pedantic-errors -Werror"
    -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON
    "-DCMAKE_EXE_LINKER_FLAGS=${LINK_FLAGS} -Wl,--no-as-needed" ${ARGN})
  run(${CMAKE_COMMAND} --build ${build} --parallel 2)
endfunction()

function(expect_no_gpu_in program)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${scratch}/${program} RESOLVED_DEPENDENCIES_VAR output)
  expect_output("libassimp")
  list(FILTER output INCLUDE REGEX "/lib(vulkan|SDL|imgui|av[a-z]+\\.|X11|wayland)")
  if(output)
    fail("${program} links ${output}")
  endif()
endfunction()

# A project in C alone, which can find no Vulkan or SDL.
build_example(examples/c_program c ${without_gpu})
expect_no_gpu_in(c/c_program)
run(${scratch}/c/c_program)
expect_output("0.400 s  marker contact.*0.700 s  motionEnd.*Hits: 1. Effects left: 0.")

# All of them, in a game that has a header of its own with the name of one of ours.
file(WRITE ${scratch}/own/core/math.hpp "#error This is the game's own header\n")
build_example(examples all "-DCMAKE_CXX_FLAGS=${FLAGS} -I${scratch}/own")
expect_no_gpu_in(all/tiny_game/tiny_game)
run(${scratch}/all/tiny_game/tiny_game game.png 96)
expect_output("saved game.png, with [1-9][0-9]+ particles.*Won after .* 5 hits, [1-9] misses")
run(${scratch}/all/vulkan_host/vulkan_host
  ${prefix}/share/cantrip/effects/pyre.effect.json host.png 2 18)
expect_output("host.png: [1-9][0-9]+ particles, [1-9] lights")

file(REMOVE_RECURSE ${scratch})
