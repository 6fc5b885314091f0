// A forest, as seen from some way off: a raised canopy, shaded as crowns. They are made up here for
// a painted forest, and come from the map of real trees for a planted one.
#ifndef CANTRIP_KITS_TERRAIN_GPU_FOREST_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_FOREST_GLSL

#include "kits/terrain/gpu/mottle.glsl"
#include "kits/terrain/gpu/planted.glsl"

const float tree_spacing = 8.0;
const float tree_height = 13.0;

struct Crown {
  float cover;  ///< The share of the pixel that is tree.
  float rise;   ///< From 0 at its skirt to 1 at its top.
  vec2 outward;
  vec2 rolls;
};

/// `forest` is the share of the land under trees. Toward its edge they stand alone.
Crown crown_at(vec2 place, float forest, float footprint) {
  const vec2 ragged = 0.9 * speckle(place / 1.1, 60U).xy * resolved(1.1, footprint);
  const vec2 point = (place + ragged) / tree_spacing;
  const vec2 home = floor(point - 0.5);
  Crown crown = Crown(0.0, 0.0, vec2(0.0), vec2(0.5));
  for (int index = 0; index < 4; ++index) {
    const vec2 cell = home + vec2(index & 1, index >> 1);
    const vec4 rolls = corner_rolls(cell_key(cell, 61U));
    const vec2 offset = (point - cell - 0.15 - 0.7 * rolls.xy) / (0.45 + 0.25 * rolls.w);
    const float rise = rolls.z < 1.15 * forest - 0.05 ? 1.0 - length(offset) : 0.0;
    if (rise > crown.rise) {
      crown = Crown(saturate(8.0 * rise), rise, offset, vec2(fract(rolls.z * 13.0), rolls.w));
    }
  }
  const float clear = resolved(0.7 * tree_spacing, footprint);
  return Crown(max(mix(forest, crown.cover, clear), smoothstep(0.55, 0.9, forest)),
               mix(0.4 * forest, crown.rise, clear), crown.outward * clear,
               mix(vec2(0.5), crown.rolls, clear));
}

/// The canopy sinks to the ground near the eye, where the ground must be as it is walked on.
float canopy_presence(float range) {
  return smoothstep(90.0, 380.0, range);
}

float painted_height(vec2 place, float forest, float range, float gap) {
  if (forest == 0.0) {
    return 0.0;
  }
  const Crown crown = crown_at(place, forest, 0.6 * gap);
  const float height =
      0.3 * smoothstep(0.4, 1.0, forest) + sqrt(crown.rise) * (0.4 + 0.5 * crown.rolls.y);
  const float tallness =
      is_planted ? mix(tree_height, canopy.usual_top, canopy.likeness) : tree_height;
  return tallness * height * canopy_presence(range);
}

/// `rise` is from the eye to the ground. Of planted trees this is the body of a closed wood, from
/// which their crowns stand out (planted_crowns.glsl).
float canopy_height(vec2 place, float forest, float range, float rise, float gap) {
  const float painted = painted_height(place, unplanted(forest, place), range, gap);
  const float presence = is_planted ? planted_presence(length(vec2(range, rise))) : 0.0;
  if (presence == 0.0) {
    return painted;
  }
  const Overhead over = overhead_at(place, 0.5 * gap);
  return max(painted, 0.85 * over.top * smoothstep(0.3, 0.9, over.cover) * presence);
}

#endif
