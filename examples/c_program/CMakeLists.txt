cmake_minimum_required(VERSION 3.25)
project(c_program LANGUAGES C)

if(NOT TARGET cantrip::fx)
  find_package(cantrip 0.1 REQUIRED)
endif()

add_executable(c_program main.c)
set_target_properties(c_program PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c_program PRIVATE cantrip::fx)
target_compile_definitions(c_program PRIVATE CONTENT_DIR="${CMAKE_CURRENT_SOURCE_DIR}/content")
