#pragma once

#include <cstdint>
#include <string_view>

#include "assets/image.hpp"

namespace cantrip {

/// How much of each pixel the letters cover.
using Coverage = ImageOf<std::uint8_t>;

/// One line of ASCII text in Inter. The image is as wide as the text and as high as the font's
/// line, so lines of one size share a baseline.
Coverage letter(std::string_view text, uint pixel_size);

}  // namespace cantrip
