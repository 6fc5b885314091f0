#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

/// The foot from the heel to its pointed toe, with x = 0 at the ankle. The sole is cut flat.
constexpr std::array<Ring, 7> foot_rings{{
    {{0.0F, 0.035F, -0.068F}, {0.034F, 0.004F}},
    {{0.0F, 0.04F, -0.045F}, {0.07F, 0.04F}},
    {{0.0F, 0.04F, 0.025F}, {0.085F, 0.046F}},
    {{0.0F, 0.028F, 0.085F}, {0.056F, 0.051F}},
    {{0.0F, 0.022F, 0.14F}, {0.036F, 0.046F}},
    {{0.0F, 0.028F, 0.185F}, {0.021F, 0.027F}},
    {{0.0F, 0.046F, 0.222F}, {0.002F, 0.002F}},
}};

/// The shaft, down to the ankle. The robe hides the leg above it.
constexpr std::array<Ring, 4> shaft_rings{{
    {{0.0F, 0.42F, 0.0F}, {0.056F, 0.052F}},
    {{0.0F, 0.28F, -0.004F}, {0.055F, 0.05F}},
    {{0.0F, 0.15F, 0.0F}, {0.046F, 0.042F}},
    {{0.0F, 0.07F, 0.004F}, {0.058F, 0.043F}},
}};

vec3 under_ankle(vec3 position) {
  return {position.x + skeleton().left(Limb::foot).x, std::max(position.y, 0.0F), position.z};
}

}  // namespace

void add_boot(Outfit& outfit, Side side) {
  const Influence on_foot = only(bone::of(Limb::foot, side));
  const Influence on_shin = only(bone::of(Limb::shin, side));
  const Surface foot = [&](float u, float v) {
    const vec3 position = under_ankle(tube_point(foot_rings, up_axis, u, v));
    return SurfacePoint{position, on_foot, glm::mix(0.4F, 1.0F, progress(position.y, 0.0F, 0.03F))};
  };
  const Surface shaft = [&](float u, float v) {
    return SurfacePoint{under_ankle(tube_point(shaft_rings, {0.0F, 0.0F, 1.0F}, u, v)),
                        mix(on_shin, on_foot, progress(v, 0.6F, 0.4F)), glm::mix(0.3F, 1.0F, v)};
  };
  add_patch(outfit, foot, {.finish = finish::leather, .columns = 8, .rows = 6, .side = side});
  add_patch(outfit, shaft, {.finish = finish::leather, .columns = 8, .rows = 3, .side = side});
}

}  // namespace cantrip::figure
