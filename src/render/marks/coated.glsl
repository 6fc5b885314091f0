// A mark that wears an effect material.
#ifndef CANTRIP_RENDER_MARKS_COATED_GLSL
#define CANTRIP_RENDER_MARKS_COATED_GLSL

#define COATS_BINDING 7
#define POOL_BINDING 8
#include "render/coats/coat.glsl"
#include "render/marks/paint.glsl"

/// Nothing is seen through the ground, so refraction tilts it instead, by this much for a metre.
const float tilt_per_refraction = 4.0;

/// A Paint whose stain has a colour of its own.
struct CoatedPaint {
  Paint paint;
  vec3 tint;
};

/// `point` is in the pattern's axes. The top of the picture lies along the heading.
CoatedPaint paint_coated(Mark mark, vec2 point, float footprint) {
  const vec2 half_size = mark.own[0].yz * (mark.radius * mark.spread);
  const vec2 place = vec2(-point.x, point.y) / half_size;
  const vec2 dome = place / max(length(place), 1.0);
  const CoatShade shade = shade_coat(
      read_coat(uint(mark.own[0].x)),
      CoatPoint(0.5 + vec2(0.5, -0.5) * place, 0.5 * footprint / half_size,
                vec3(dome, sqrt(max(1.0 - dot(dome, dome), 0.0))), 0.0, 0.0, mark.seed, 1e9));
  const vec2 beyond = (abs(place) - 1.0) * half_size;
  const float inside = inside_of(max(beyond.x, beyond.y), footprint);
  const vec3 glow = shade.color * glow_at(mark, mark.heat) + shade.glow;
  return CoatedPaint(Paint(shade.coverage * inside, 1.0, glow * inside,
                           shade.bend * vec2(-inside, inside) * tilt_per_refraction),
                     shade.color / max(shade.coverage, 1e-4));
}

#endif
