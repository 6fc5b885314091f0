#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assets/textures/flipbook.hpp"

namespace cantrip {

/// The textures that need no file: first the noises, which repeat, and then the figures.
std::vector<std::string> generated_texture_names();

/// A mask of that name, in any letter case.
std::optional<Flipbook> generated_texture(std::string_view name);

}  // namespace cantrip
