#include "assets/figure/shapes.hpp"

#include "assets/figure/skeleton.hpp"

namespace cantrip::figure {

vec3 girth_point(std::span<const Girth> table, float angle, float t, float swell) {
  const vec3 outward = around(angle);
  const float side = spline(table, &Girth::side, t);
  const float depth = spline(table, outward.z < 0.0F ? &Girth::back : &Girth::front, t);
  return {outward.x * (side + swell), spline(table, &Girth::y, t), outward.z * (depth + swell)};
}

vec3 tube_point(std::span<const Ring> rings, vec3 seam, float u, float t, float swell) {
  // Sections turn gradually, over a long chord, so that the inside of a bend does not fold over.
  constexpr float chord = 0.33F;
  const vec3 along = glm::normalize(spline(rings, &Ring::centre, saturate(t + chord)) -
                                    spline(rings, &Ring::centre, saturate(t - chord)));
  const vec3 across = glm::normalize(glm::cross(seam, along));
  const vec3 toward_seam = glm::cross(along, across);
  const vec2 radii = spline(rings, &Ring::radii, t) + swell;
  return spline(rings, &Ring::centre, t) + toward_seam * radii.x * std::cos(tau * u) +
         across * radii.y * std::sin(tau * u);
}

Folds::Sample Folds::at(float u, float v) const {
  constexpr float unevenness = 0.4F;  // How far a valley strays, in folds. At 0.5 two could cross.
  constexpr float meander = 1.3F;     // Changes of course along a fold.
  constexpr float shallowest = 0.1F;

  const float place = u * static_cast<float>(count);
  const auto fold = static_cast<int>(std::floor(place));
  const float phase = glm::fract(place);
  const auto dice_of = [&](int index) {
    return dice.of(static_cast<uint>((index + count) % count));
  };
  const auto stray = [&](int index) {
    const bool is_edge = index % count == 0;
    return is_edge ? 0.0F : unevenness * wander(dice_of(index).of(0), v * meander);
  };
  const auto size = [&](int index, uint which) {
    const Dice own = dice_of(index).of(which);
    return glm::mix(shallowest, 1.0F, 0.5F + 0.5F * wander(own, own.roll(0) + 2.0F * v));
  };

  // Cloth hangs in round ridges between narrow valleys.
  const float ridge = std::pow(std::abs(std::sin(pi * phase)), 1.3F);
  const float valley = -glm::mix(size(fold, 1), size(fold + 1, 1), phase);
  return {.u = (place + glm::mix(stray(fold), stray(fold + 1), phase)) / static_cast<float>(count),
          .height = glm::mix(valley, size(fold, 2), ridge)};
}

float fold_light(float height, float strength) {
  constexpr float in_valley = 0.3F;
  const float light = glm::mix(in_valley, 1.0F, glm::smoothstep(-0.9F, 0.7F, height));
  return glm::mix(0.85F, light, saturate(strength));
}

}  // namespace cantrip::figure
