// How heights on a grid become a surface, and the relief that is too fine for the grid. The ground
// that is walked on and the ground that is drawn both come from these functions.
//
// A "level" is a vec3 with a height in x, and its gradient in y and z.
#ifndef CANTRIP_KITS_TERRAIN_SURFACE_SHARED_H
#define CANTRIP_KITS_TERRAIN_SURFACE_SHARED_H

#include "kits/terrain/land_noise.shared.h"

CANTRIP_TERRAIN_BEGIN

/// The map, and then ever wider and coarser squares of the country round it.
const uint max_sheets = 5U;

/// The level of the water where there is none.
const float dry_level = -1.0e5F;

/// A square grid that is centred on its world's origin.
struct SheetShape {
  float cell;   ///< In metres.
  float side;   ///< In cells.
  float inner;  ///< Out to here along either axis, it alone is the ground.
  float outer;  ///< By here it has given way to the next. The last is mirrored here, without end.
};

/// In cells, from the centre of the first.
CANTRIP_SHARED_FUNCTION vec2 grid_place(SheetShape sheet, vec2 place) {
  return place / sheet.cell + (0.5F * sheet.side - 0.5F);
}

CANTRIP_SHARED_FUNCTION float reach_of(vec2 place) {
  return max(abs(place.x), abs(place.y));
}

/// The share of the ground that is left to the next sheet.
CANTRIP_SHARED_FUNCTION float share_beyond(SheetShape sheet, vec2 place) {
  return smoothstep(sheet.inner, sheet.outer, reach_of(place));
}

/// Brings a coordinate within `limit` of 0 by mirroring. y is -1 if it was turned over, or else 1.
CANTRIP_SHARED_FUNCTION vec2 mirrored(float value, float limit) {
  const float turns = floor(value / (2.0F * limit) + 0.5F);
  const float facing = 1.0F - 2.0F * (turns - 2.0F * floor(0.5F * turns));
  return vec2((value - turns * 2.0F * limit) * facing, facing);
}

/// Catmull-Rom weights of four cells in a row, which pass through the cells and keep a plane flat.
CANTRIP_SHARED_FUNCTION vec4 spline_weights(float t) {
  return 0.5F * vec4(t * (t * (2.0F - t) - 1.0F), t * t * (3.0F * t - 5.0F) + 2.0F,
                     t * (t * (4.0F - 3.0F * t) + 1.0F), t * t * (t - 1.0F));
}

CANTRIP_SHARED_FUNCTION vec4 spline_rates(float t) {
  return 0.5F * vec4(t * (4.0F - 3.0F * t) - 1.0F, t * (9.0F * t - 10.0F),
                     t * (8.0F - 9.0F * t) + 1.0F, t * (3.0F * t - 2.0F));
}

/// The level among sixteen cells, a row to each column of `rows`. `at` is from the second of each.
CANTRIP_SHARED_FUNCTION vec3 spline_level(mat4 rows, vec2 at, float cell) {
  // Heights are taken from one of them, so that level ground stays exact at any altitude.
  const float datum = rows[1][1];
  const mat4 rises = mat4(rows[0] - datum, rows[1] - datum, rows[2] - datum, rows[3] - datum);
  const vec4 along = rises * spline_weights(at.y);
  const vec4 weights = spline_weights(at.x);
  return vec3(datum + dot(along, weights), dot(along, spline_rates(at.x)) / cell,
              dot(rises * spline_rates(at.y), weights) / cell);
}

/// What the grid says of a place.
struct Bedrock {
  vec3 level;
  float cell;        ///< Of the grid there.
  float ruggedness;  ///< From 0, where the grid is all that there is, to 1.
  float crags;       ///< How readily rock breaks through, from 0 to 1.
};

const int hummock_octaves = 10;
const float widest_hummock = 420.0F;
const float hummock_ratio = 2.07F;

/// A hummock's height for each metre of its width.
const float hummock_steepness = 0.05F;

/// Knolls and hummocks, from a few cells across down to `finest` metres.
CANTRIP_SHARED_FUNCTION vec3 hummocks(vec2 place, float cell, float finest) {
  vec3 sum = vec3(0.0F);
  vec2 axis = vec2(0.94F, 0.34F);
  float width = widest_hummock;
  for (int octave = 0; octave < hummock_octaves && width > finest; ++octave) {
    if (width < 6.0F * cell) {
      const float share =
          min(width / finest - 1.0F, 1.0F) * min(2.0F - width / (3.0F * cell), 1.0F);
      sum += swell_along(place, axis / width, uint(octave)) * (share * width * hummock_steepness);
    }
    axis = next_axis(axis);
    width /= hummock_ratio;
  }
  return sum;
}

/// The thickness of a bed of rock, in metres.
const float bed_thickness = 19.0F;

/// A smooth step of a level's value from 0 to 1, with its gradient.
CANTRIP_SHARED_FUNCTION vec3 stepped(vec3 level) {
  const float at = clamp(level.x, 0.0F, 1.0F);
  const float rate = 6.0F * at * (1.0F - at);
  return vec3(at * at * (3.0F - 2.0F * at), level.y * rate, level.z * rate);
}

/// What the ends of tilted beds of rock add to a level: here and there a ledge over a small cliff.
CANTRIP_SHARED_FUNCTION vec3 ledges(vec2 place, vec3 level, float crags) {
  const vec2 dip = vec2(0.17F, -0.11F);
  const vec3 fold = 34.0F * swell_along(place, vec2(0.007F, 0.005F), 31U) +
                    9.0F * swell_along(place, vec2(-0.019F, 0.027F), 32U) +
                    2.4F * swell_along(place, vec2(0.09F, 0.11F), 33U);
  const vec3 beds = (level + fold + vec3(dot(place, dip), dip.x, dip.y)) / bed_thickness;
  const int bed = whole_below(beds.x);
  const vec3 within = beds - vec3(float(bed), 0.0F, 0.0F);
  const vec3 lift = stepped((within - vec3(0.39F, 0.0F, 0.0F)) / 0.22F) - stepped(within);

  // Each bed breaks through in its own places.
  const vec3 blotch = swell_along(place, vec2(0.013F, -0.009F), 1000U + uint(bed));
  const vec3 presence = stepped(2.2F * blotch + vec3(1.35F * crags - 0.95F, 0.0F, 0.0F));
  const vec3 product = presence * lift.x + vec3(0.0F, lift.y, lift.z) * presence.x;
  return product * (0.5F * bed_thickness * min(4.0F * crags, 1.0F));
}

/// The finished level, without what is less than `finest` metres across.
CANTRIP_SHARED_FUNCTION vec3 finished_level(vec2 place, Bedrock bedrock, float finest) {
  vec3 level = bedrock.level;
  if (bedrock.ruggedness > 0.0F) {
    const float boldness = bedrock.ruggedness * (0.75F + 0.9F * bedrock.crags);
    level += hummocks(place, bedrock.cell, finest) * boldness;
    const float clarity = clamp(2.0F - finest / (1.5F * bed_thickness), 0.0F, 1.0F);
    if (bedrock.crags * clarity > 0.0F) {
      level += ledges(place, level, bedrock.crags) * clarity;
    }
  }
  return level;
}

CANTRIP_SHARED_END

#endif
