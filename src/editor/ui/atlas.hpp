#pragma once

#include <array>

#include "editor/ui/box.hpp"
#include "editor/ui/theme.hpp"

struct ImFont;
struct ImFontAtlas;

namespace cantrip::ui {

/// What there is in the interface's one texture.
struct Atlas {
  std::array<ImFont*, static_cast<std::size_t>(Font::title) + 1> fonts{};
  Box soft_disc;  ///< In texture coordinates. Shadows and glows are stretched from it.
};

/// Refills `target` with Inter at `scale` pixels a point.
Atlas build_atlas(ImFontAtlas& target, float scale);

}  // namespace cantrip::ui
