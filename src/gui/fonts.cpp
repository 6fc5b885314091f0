#include "gui/fonts.hpp"

#include <algorithm>

#include "core/embedded.hpp"

namespace cantrip {

std::span<const EmbeddedFile> embedded_fonts();

std::string_view inter_font(FontWeight weight) {
  const std::string_view name =
      weight == FontWeight::medium ? "Inter-Medium.otf" : "Inter-SemiBold.otf";
  return std::ranges::find(embedded_fonts(), name, &EmbeddedFile::name)->bytes;
}

}  // namespace cantrip
