cmake_minimum_required(VERSION 3.25)
project(tiny_game LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(NOT TARGET cantrip::fx)
  find_package(cantrip 0.1 REQUIRED)
endif()

add_executable(tiny_game canvas.cpp game.cpp main.cpp scenery.cpp splatter.cpp)
target_link_libraries(tiny_game PRIVATE cantrip::fx)
target_compile_definitions(tiny_game PRIVATE CONTENT_DIR="${CMAKE_CURRENT_SOURCE_DIR}/content")
