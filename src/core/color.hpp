#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/math.hpp"

namespace cantrip {

/// Linear light with straight alpha, as an artist picks it.
struct Color {
  vec4 rgba{1.0F};

  vec3 rgb() const { return rgba; }
  vec4 premultiplied() const { return {rgb() * rgba.a, rgba.a}; }
  bool operator==(const Color&) const = default;
};

float linear_from_srgb(float encoded);
float srgb_from_linear(float linear);

/// The colour that `#rrggbb` names, given as 0xrrggbb.
Color srgb(uint rgb, float alpha = 1.0F);

/// Reads `#rrggbb` or `#rrggbbaa`, in either letter case.
std::optional<Color> parse_hex_color(std::string_view text);

/// The nearest `#rrggbb`, or `#rrggbbaa` if the colour is not opaque.
std::string hex_color(Color color);

inline float luminance(vec3 rgb) {
  return glm::dot(rgb, vec3(0.2126F, 0.7152F, 0.0722F));
}

}  // namespace cantrip
