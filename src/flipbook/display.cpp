#include "flipbook/display.hpp"

#include "core/color.hpp"
#include "render/post/tone_curve.shared.h"

namespace cantrip {

vec4 tone_mapped(vec4 light, float exposure) {
  constexpr float far_past_white = 1e4F;
  return {tone_map(glm::clamp(vec3(light) * exposure, 0.0F, far_past_white)), light.a};
}

vec4 srgb_encoded(vec4 shown) {
  return {srgb_from_linear(shown.r), srgb_from_linear(shown.g), srgb_from_linear(shown.b), shown.a};
}

Rgba8 to_bytes(vec4 shares) {
  return {glm::round(glm::clamp(shares, 0.0F, 1.0F) * 255.0F)};
}

Rgba8 straight_bytes(vec4 shown) {
  if (to_bytes(srgb_encoded(shown)) == Rgba8(0)) {
    return Rgba8(0);
  }
  const float brightest = std::max({shown.r, shown.g, shown.b});
  const float alpha =
      std::max(std::round(shown.a * 255.0F), std::ceil(brightest * 255.0F)) / 255.0F;
  return to_bytes(srgb_encoded({vec3(shown) / alpha, alpha}));
}

}  // namespace cantrip
