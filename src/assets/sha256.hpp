#pragma once

#include <string>
#include <string_view>

#include "assets/image.hpp"

namespace cantrip {

/// 64 hexadecimal digits in lower case, as `sha256sum` prints them.
std::string sha256_of(std::string_view bytes);

/// Of the bytes R, G, B and A of each pixel, in rows from the top.
std::string sha256_of(const Bitmap& image);

}  // namespace cantrip
