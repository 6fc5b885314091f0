cmake_minimum_required(VERSION 3.25)
project(cantrip VERSION 0.1.0 DESCRIPTION "Real-time game effects" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
option(CANTRIP_BUILD_TESTS "Build the tests" ON)
option(CANTRIP_FX_ONLY "Build only cantrip::fx, which needs no Vulkan, SDL or glslc" OFF)

find_package(PkgConfig REQUIRED)
include(cmake/layers.cmake)
include(cmake/shaders.cmake)
include(cmake/embed.cmake)

if(CANTRIP_FX_ONLY)
  set(CANTRIP_ONLY_FOLDERS core expr schema assets audio anim draw fx layers action aim runtime)
endif()

# A folder may include only from earlier rows. Each folder finds the packages that it links.
cantrip_row(core)
cantrip_row(expr gpu platform)
cantrip_row(schema)
cantrip_row(assets audio)
cantrip_row(anim draw)
cantrip_row(fx render)
cantrip_row(layers action aim gui)
cantrip_row(runtime host_render scenario)
cantrip_row(kits)
cantrip_row(scene)
cantrip_row(author capture)
cantrip_row(flash flipbook ../bench)
cantrip_row(evidence editor)
cantrip_row(review)
cantrip_row(cli)

include(cmake/install.cmake)
if(CANTRIP_FOR_LINT)
  include(cmake/lint_units.cmake)
endif()

if(CANTRIP_BUILD_TESTS AND NOT CANTRIP_FX_ONLY)
  enable_testing()
  add_subdirectory(tests)

  # They are targets here for the linter. A test builds them against the installed package.
  add_subdirectory(examples EXCLUDE_FROM_ALL)
endif()
