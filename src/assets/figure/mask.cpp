#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

/// One level of the mask's left half.
struct MaskLevel {
  float y = 0.0F;
  float half_width = 0.0F;
  float keel = 0.0F;   ///< The depth of the ridge down the middle.
  float light = 0.0F;  ///< The hood's shadow deepens toward the brow.
};

constexpr std::array<MaskLevel, 6> mask_levels{{
    {1.755F, 0.036F, 0.075F, 0.0F},
    {1.705F, 0.072F, 0.108F, 0.02F},  // Brow.
    {1.67F, 0.074F, 0.1F, 0.02F},     // Eyes.
    {1.632F, 0.07F, 0.122F, 0.14F},   // Nose and cheekbones.
    {1.585F, 0.048F, 0.112F, 0.08F},
    {1.535F, 0.006F, 0.104F, 0.1F},  // Chin.
}};

/// `u` runs from the keel to the ear. Each half is its own patch, so the keel stays sharp.
SurfacePoint mask_surface(float u, float v) {
  const float half_width = spline(mask_levels, &MaskLevel::half_width, v);
  const float sweep_back = half_width * u * (0.45F + 0.55F * u * u);
  return {.position = {u * half_width, spline(mask_levels, &MaskLevel::y, v),
                       spline(mask_levels, &MaskLevel::keel, v) - sweep_back},
          .influence = only(bone::head),
          .light = std::max(spline(mask_levels, &MaskLevel::light, v), 0.0F) * (1.0F - 0.8F * u)};
}

/// A slit that slants up toward the temple.
SurfacePoint eye_surface(float u, float v) {
  constexpr float eye_level = 0.41F;
  const float opening = 0.005F + 0.055F * std::sin(pi * u);
  return mask_surface(glm::mix(0.2F, 0.68F, u), eye_level - 0.07F * u + opening * (v - 0.3F));
}

/// Darkness that fills the hood behind the mask.
SurfacePoint hollow_surface(float u, float v) {
  static constexpr std::array<Girth, 4> girths{{
      {.y = 1.78F, .side = 0.02F, .back = 0.02F, .front = 0.05F},
      {.y = 1.7F, .side = 0.088F, .back = 0.02F, .front = 0.05F},
      {.y = 1.6F, .side = 0.108F, .back = 0.02F, .front = 0.06F},
      {.y = 1.5F, .side = 0.07F, .back = 0.02F, .front = 0.11F},
  }};
  const vec3 position = girth_point(girths, pi * (0.5F + u), v);
  return {position, mix(only(bone::head), only(bone::chest), progress(v, 0.6F, 0.4F)), 0.0F};
}

}  // namespace

void add_mask(Outfit& outfit) {
  add_patch(outfit, hollow_surface, {.finish = finish::indigo, .columns = 4, .rows = 3});
  for (const Side side : sides) {
    add_patch(outfit, mask_surface,
              {.finish = finish::horn, .columns = 3, .rows = 5, .side = side});
    add_patch(outfit, eye_surface,
              {.finish = finish::ember, .columns = 3, .lift = 0.004F, .side = side});
  }
}

}  // namespace cantrip::figure
