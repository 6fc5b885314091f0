// The map of the trees that are planted on a land (canopy_map.hpp). It takes three bindings from
// `CANOPY_BINDING`, which are read only if `is_planted`.
#ifndef CANTRIP_KITS_TERRAIN_GPU_PLANTED_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_PLANTED_GLSL

#include "kits/terrain/gpu/canopy_view.shared.h"
#include "render/math.glsl"

layout(constant_id = 0) const bool is_planted = false;

layout(binding = CANOPY_BINDING) uniform CanopyBlock {
  CanopyView canopy;
};
layout(binding = CANOPY_BINDING + 1) uniform sampler2D crown_map;
layout(binding = CANOPY_BINDING + 2) uniform sampler2D leaf_map;

/// A painted forest counts as planted if there are trees within about this many metres.
const float planting_reach = 160.0;

/// What stands over a place.
struct Overhead {
  float cover;
  float top;      ///< Of the crowns that there are, in metres above the ground.
  float needles;  ///< The share of them that are conifers.
  float built;
};

vec4 planted_sample(sampler2D map, vec2 place, float blur) {
  const vec2 uv = (place - canopy.corner) / canopy.extent;
  const bool is_on_map = max(abs(uv.x - 0.5), abs(uv.y - 0.5)) < 0.5;
  return textureLod(map, uv, log2(max(blur / canopy.texel, 1.0))) * float(is_on_map);
}

/// Averaged over about `blur` metres.
Overhead overhead_at(vec2 place, float blur) {
  const vec4 texel = planted_sample(crown_map, place, blur);
  const vec2 shares = min(texel.yz / max(texel.x, 1e-3), 1.0);
  return Overhead(texel.x, shares.x * canopy.tallest, shares.y, texel.w);
}

/// The colour and the openness of the crowns round a place.
vec4 leaves_at(vec2 place, float blur) {
  const vec4 texel = planted_sample(leaf_map, place, blur);
  const float cover = planted_sample(crown_map, place, blur).x;
  // Under a few steps of a byte, the colour is lost.
  const float doubt = max(0.03 - cover, 0.0);
  return (texel * vec4(vec3(canopy.palest), 1.0) + doubt * vec4(canopy.dark_color, 0.7)) /
         (cover + doubt);
}

/// What is left of a painted forest's share, where real trees have taken its place.
float unplanted(float forest, vec2 place) {
  if (!is_planted || forest == 0.0) {
    return forest;
  }
  const vec2 within = min(place - canopy.planted_low, canopy.planted_high - place);
  return forest * (1.0 - smoothstep(-12.0, 0.0, min(within.x, within.y)) *
                             smoothstep(0.002, 0.02, overhead_at(place, planting_reach).cover));
}

/// The canopy is up by the time that half of the trees have gone, so no ground shows between.
float planted_presence(float distance_from_eye) {
  return saturate(2.5 * (distance_from_eye - canopy.ranges.x) /
                  max(canopy.ranges.y - canopy.ranges.x, 1e-3));
}

#endif
