# Builds every example. Each folder is a whole project too, which can be copied and built alone:
#
#     cmake -S examples -B out/examples -DCMAKE_PREFIX_PATH=WHERE/CANTRIP/IS/INSTALLED
#     cmake --build out/examples
cmake_minimum_required(VERSION 3.25)
project(cantrip_examples LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_subdirectory(c_program)
add_subdirectory(tiny_game)

# This one needs cantrip::render.
if(NOT TARGET cantrip::fx)
  find_package(cantrip 0.1 REQUIRED OPTIONAL_COMPONENTS render)
endif()
if(TARGET cantrip::render)
  add_subdirectory(vulkan_host)
endif()
