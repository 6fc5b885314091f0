#pragma once

#include <string_view>

namespace cantrip {

enum class FontWeight { medium, semibold };

/// The bytes of an OpenType file of Inter. They are linked into the program, and live as long.
std::string_view inter_font(FontWeight weight);

}  // namespace cantrip
