// What the styles of mark have in common.
#ifndef CANTRIP_RENDER_MARKS_PAINT_GLSL
#define CANTRIP_RENDER_MARKS_PAINT_GLSL

#include "draw/mark.shared.h"
#include "render/coverage.glsl"
#include "render/noise.glsl"
#include "render/ramp.glsl"

layout(constant_id = 1) const int detail = 2;

/// A place in a mark's pattern.
struct Spot {
  vec2 point;       ///< In metres, with +Y along the heading.
  vec2 seeded;      ///< The same, moved by the mark's seed, for noise.
  float range;      ///< From the centre.
  vec2 outward;     ///< The direction from the centre.
  float footprint;  ///< The size of a pixel here, in metres.
};

/// What a mark does to the surface at a spot.
struct Paint {
  float stain;  ///< How much of the mark's stain covers it.
  float shade;  ///< Multiplies the stain's colour.
  vec3 glow;
  vec2 tilt;  ///< Of the stained surface, in the pattern's axes.
};

vec3 glow_at(Mark mark, float heat) {
  return heat_glow(mark.glow, heat, 0.2);
}

/// One line of a projected pattern runs down the whole of a riser, so it takes only this share of
/// the glow.
const float riser_glow = 0.25;

bool is_steep(vec3 normal) {
  return normal.y < 0.2;
}

#endif
