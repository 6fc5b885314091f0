# cantrip::fx configures where Vulkan and SDL cannot be found, and does not look for glslc.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

run(${CMAKE_COMMAND} -S ${SOURCE_DIR} -B build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
  -DCANTRIP_FX_ONLY=ON ${without_gpu})
file(STRINGS ${scratch}/build/CMakeCache.txt sought REGEX "^(GLSLC|FREETYPE|CLI11|GTest|ImGui)")
if(sought OR NOT EXISTS ${scratch}/build/cantrip-config.cmake)
  fail("It made no package, or looked for more than it needs: ${sought}")
endif()

file(REMOVE_RECURSE ${scratch})
