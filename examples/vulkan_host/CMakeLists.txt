cmake_minimum_required(VERSION 3.25)
project(vulkan_host LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(NOT TARGET cantrip::render)
  find_package(cantrip 0.1 REQUIRED COMPONENTS render)
endif()
find_package(Vulkan 1.3 REQUIRED COMPONENTS glslc)

add_executable(vulkan_host main.cpp courtyard.cpp engine.cpp)
target_link_libraries(vulkan_host PRIVATE cantrip::render cantrip::fx)

# The shaders become lists of numbers that courtyard.cpp includes, so the program is one file.
target_include_directories(vulkan_host PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
foreach(shader courtyard.vert courtyard.frag)
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${Vulkan_GLSLC_EXECUTABLE} -O -mfmt=num ${CMAKE_CURRENT_SOURCE_DIR}/${shader}
            -o ${CMAKE_CURRENT_BINARY_DIR}/${shader}.inc)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader} world.h)
endforeach()
