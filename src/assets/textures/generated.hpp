#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assets/textures/sheet.hpp"

namespace cantrip {

/// The textures that need no file: first the noises, which repeat, and then the figures.
std::vector<std::string> generated_texture_names();

/// The one of that name, in any letter case, as a texture or as a pattern.
std::optional<Sheet> generated_texture(std::string_view name);
std::optional<Sheet> generated_pattern(std::string_view name);

}  // namespace cantrip
