# Script: writes OUT, the C++ source of FUNCTION, which returns the bytes of FILES.

list(LENGTH FILES count)
set(entries "")
foreach(file ${FILES})
  file(RELATIVE_PATH name ${BASE_DIR} ${file})
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUT} "#include <array>

#include \"core/embedded.hpp\"

namespace cantrip {

static constexpr std::array<EmbeddedFile, ${count}> files{{
${entries}}};

std::span<const EmbeddedFile> ${FUNCTION}() {
  return files;
}

}  // namespace cantrip
")
