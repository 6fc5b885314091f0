#pragma once

#include <gtest/gtest.h>

#include <fmt/core.h>

#include "assets/image.hpp"
#include "assets/textures/frames.hpp"

namespace cantrip::test {

/// Smoke that hides, and a glow that only adds, in front of and behind each other.
inline constexpr std::string_view smoke_and_glow = R"(
    { "id": "smoke", "type": "particles", "offset": [0, 1, 0], "rate": 30, "life": 1, "radius": 0.4,
      "size": [0.6, 1], "speed": 0.5, "shape": "smoke", "blend": "alpha", "gradient": "#303438" },
    { "id": "glow", "type": "particles", "offset": [0, 1, 0], "rate": 20, "life": 1, "radius": 0.8,
      "size": [0.3, 0.6], "speed": 1, "blend": "add", "gradient": "#ff8020", "intensity": 3 })";

/// `keys` are the effect's own, each followed by a comma.
inline std::string effect_text(std::string_view layers, std::string_view keys) {
  return fmt::format(R"({{"format": "cantrip.effect/1", "id": "sample", {} "layers": [{}]}})", keys,
                     layers);
}

inline HdrImage cell_of(const HdrImage& sheet, const PixelRectangle& frame) {
  HdrImage cell{.size = frame.size};
  for (uint y = 0; y < frame.size.y; ++y) {
    for (uint x = 0; x < frame.size.x; ++x) {
      cell.pixels.push_back(sheet.at(frame.corner.x + x, frame.corner.y + y));
    }
  }
  return cell;
}

/// The largest error of any channel of a cell over a backdrop, as a share of the direct render's.
inline float worst_error(const HdrImage& cell, vec3 backdrop, const HdrImage& direct) {
  constexpr float darkest = 1e-3F;
  float worst = 0.0F;
  for (std::size_t index = 0; index < cell.pixels.size(); ++index) {
    const vec4 baked = cell.pixels[index];
    const vec3 wanted = direct.pixels.at(index);
    const vec3 error =
        glm::abs(vec3(baked) + (1.0F - baked.a) * backdrop - wanted) / glm::max(wanted, darkest);
    worst = std::max({worst, error.r, error.g, error.b});
  }
  return worst;
}

}  // namespace cantrip::test
