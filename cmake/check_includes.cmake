# Script: fails if one of FILES includes a project header from outside the ALLOWED folders, or a
# Vulkan header from outside src/gpu. Touches STAMP on success.

list(JOIN ALLOWED "|" allowed_pattern)
foreach(file ${FILES})
  file(STRINGS ${file} includes REGEX "^#include")
  foreach(line ${includes})
    if(line MATCHES "<vulkan/" AND NOT file MATCHES "/src/gpu/vulkan/")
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
