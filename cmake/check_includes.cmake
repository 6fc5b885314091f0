# Script: fails if one of FILES includes a project header from outside the ALLOWED folders, or a
# Vulkan header from outside src/gpu/vulkan. Touches STAMP on success.
#
# src/host_render alone sees Vulkan's types, through the one header that takes what a host lends.

list(JOIN ALLOWED "|" allowed_pattern)
foreach(file ${FILES})
  file(STRINGS ${file} includes REGEX "^#include")
  foreach(line ${includes})
    if(line MATCHES "\"gpu/vulkan/lent.hpp" AND file MATCHES "/src/host_render/")
      continue()
    elseif(line MATCHES "<vulkan/" AND NOT file MATCHES "/src/gpu/vulkan/")
      message(SEND_ERROR "${file}: only src/gpu/vulkan may include Vulkan")
    elseif(line MATCHES "\"gpu/vulkan/" AND NOT file MATCHES "/src/gpu/vulkan/")
      message(SEND_ERROR "${file}: src/gpu/vulkan is private")
    elseif(line MATCHES "\"(.*)\"" AND NOT line MATCHES "\"(${allowed_pattern})/")
      message(SEND_ERROR "${file}: ${line} is outside the layers that it may use (${ALLOWED})")
    else()
      continue()
    endif()
    set(failed ON)
  endforeach()
endforeach()

if(NOT failed)
  file(TOUCH ${STAMP})
endif()
