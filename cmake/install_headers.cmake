# Runs at install time.

# cantrip_install_headers(SOURCE_DIR STAGE DESTINATION HEADER...) installs headers of
# include/cantrip, and all that they reach in src/, under DESTINATION/cantrip.
#
# Each "core/math.hpp" becomes <cantrip/core/math.hpp>, so that a game can have a core/math.hpp too.
function(cantrip_install_headers source_dir stage destination)
  file(REMOVE_RECURSE ${stage})
  set(waiting ${ARGN})
  while(waiting)
    list(POP_FRONT waiting header)
    if(EXISTS ${stage}/cantrip/${header})
      continue()
    endif()
    set(original ${source_dir}/include/cantrip/${header})
    if(NOT EXISTS ${original})
      set(original ${source_dir}/src/${header})
    endif()

    set(own_include "#include \"([^\"]+)\"")
    file(READ ${original} text)
    string(REGEX MATCHALL ${own_include} reached "${text}")
    list(TRANSFORM reached REPLACE ${own_include} "\\1")
    list(APPEND waiting ${reached})
    string(REGEX REPLACE ${own_include} "#include <cantrip/\\1>" text "${text}")
    file(WRITE ${stage}/cantrip/${header} "${text}")
  endwhile()

  if(NOT IS_ABSOLUTE ${destination})
    set(destination ${CMAKE_INSTALL_PREFIX}/${destination})
  endif()
  file(INSTALL ${stage}/cantrip DESTINATION ${destination} MESSAGE_LAZY)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} PARENT_SCOPE)
endfunction()
