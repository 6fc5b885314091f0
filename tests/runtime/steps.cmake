# What the tests of the package share. Each works in `scratch`, outside the checkout.

set(temporary /tmp)
if(DEFINED ENV{TMPDIR})
  set(temporary $ENV{TMPDIR})
endif()
string(RANDOM LENGTH 10 suffix)
set(scratch ${temporary}/cantrip-package-${suffix})
file(MAKE_DIRECTORY ${scratch})

set(without_gpu -DCMAKE_DISABLE_FIND_PACKAGE_Vulkan=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)

function(fail text)
  file(REMOVE_RECURSE ${scratch})
  message(FATAL_ERROR "${text}")
endfunction()

# Runs a command that must succeed, with no display, and leaves what it printed in `output`.
function(run)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=CANTRIP_CONTENT
            ${ARGN}
    WORKING_DIRECTORY ${scratch} RESULT_VARIABLE result OUTPUT_VARIABLE text ERROR_VARIABLE text)
  if(NOT result EQUAL 0)
    fail("${ARGN} gave ${result}:\n${text}")
  endif()
  set(output "${text}" PARENT_SCOPE)
endfunction()

function(expect_output pattern)
  if(NOT output MATCHES "${pattern}")
    fail("Expected \"${pattern}\" in:\n${output}")
  endif()
endfunction()
