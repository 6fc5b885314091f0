// Finds where a ray meets a run of limbs, and where a point lies in the body that they make.
// It takes bindings 8 and 9, which render/veils/traced_bodies.hpp fills.
#ifndef CANTRIP_RENDER_VEILS_WHIP_LIMBS_GLSL
#define CANTRIP_RENDER_VEILS_WHIP_LIMBS_GLSL

#include "draw/whip_limb.shared.h"
#include "render/geometry.glsl"
#include "render/noise.glsl"
#include "render/veils/limb_grid.shared.h"
#include "render/view.glsl"

layout(binding = 8) uniform samplerBuffer limb_rows;
layout(binding = 9) uniform LimbGrids {
  LimbGrid limb_grids[most_traced_bodies];
};

WhipLimb fetch_limb(uint index) {
  const int row = 4 * int(index);
  const vec4 from = texelFetch(limb_rows, row);
  const vec4 to = texelFetch(limb_rows, row + 1);
  const vec4 pattern = texelFetch(limb_rows, row + 2);
  const vec4 rest = texelFetch(limb_rows, row + 3);
  return WhipLimb(from.xyz, from.w, to.xyz, to.w, pattern.xyz, pattern.w, rest.xyz, rest.w);
}

/// A bit for each part of a body that may touch this point of the picture, in four sets.
uvec4 parts_near(uint body, vec2 uv) {
  const ivec2 cell = ivec2(uv * float(limb_grid_cuts));
  return limb_grids[body].columns[cell.x] & limb_grids[body].rows[cell.y];
}

/// Those of the limbs in `near` within whose reach the line from the eye passes. `span` grows to
/// hold all of those stretches, in metres along the unit `direction`.
uint limbs_on_ray(uint first_limb, uint near, vec3 direction, inout vec2 span) {
  uint met = 0U;
  for (; near != 0U; near &= near - 1U) {
    const uint index = uint(findLSB(near));
    const WhipLimb limb = fetch_limb(first_limb + index);
    const vec3 from = limb.from - view.eye;
    const vec3 to = limb.to - view.eye;
    const vec2 ranges = vec2(dot(from, direction), dot(to, direction));
    // Seen along the ray, the limb is a segment and the ray is a point.
    const vec3 start = from - direction * ranges.x;
    const vec3 axis = to - direction * ranges.y - start;
    const vec3 miss = start + axis * nearest_share(-start, axis);
    const float room = limb.reach * limb.reach - dot(miss, miss);
    if (room > 0.0) {
      met |= 1U << index;
      span.x = min(span.x, min(ranges.x, ranges.y) - sqrt(room));
      span.y = max(span.y, max(ranges.x, ranges.y) + sqrt(room));
    }
  }
  return met;
}

/// A point, as a body sees it. All but `gap` are smooth, and close to linear over a limb's length.
struct BodyPoint {
  vec3 offset;   ///< From the spine.
  float excess;  ///< Add it to the offset's length. Between two branches, the offsets cancel.
  vec3 pattern;
  float radius;
  float vigour;
  float gap;  ///< The distance to the nearest limb's reach, or less than 0 within it.
};

/// Averages what the limbs in `met` say, with weights that reach zero at a limb's reach. So a
/// chain has no facets, and a body that crosses itself merges. `met` is not 0.
BodyPoint locate(uint first_limb, uint met, vec3 position) {
  BodyPoint sum = BodyPoint(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 1e9);
  float total = 0.0;
  float nearest = 1e9;
  // Tested at its start: a software device lets lanes that have left a loop at its end go on
  // summing.
  for (; met != 0U; met &= met - 1U) {
    const WhipLimb limb = fetch_limb(first_limb + uint(findLSB(met)));
    const vec3 from_start = position - limb.from;
    const float share = nearest_share(from_start, limb.to - limb.from);
    const vec3 offset = from_start - (limb.to - limb.from) * share;
    const float range = length(offset);

    const float ratio = range * range / (limb.reach * limb.reach + 1e-9);
    const float window = saturate(1.0 - ratio) * saturate(1.0 - ratio);
    const float weight = window * window * window + 1e-7 / (1.0 + ratio * ratio * ratio);
    const vec3 across = normalize(vec3(-limb.grain.z, 0.0, limb.grain.x));
    const vec3 turned = from_start * mat3(limb.grain, cross(across, limb.grain), across);
    sum.offset += weight * offset;
    sum.pattern += weight * (limb.pattern + turned);
    sum.radius += weight * mix(limb.from_radius, limb.to_radius, share);
    sum.vigour += weight * limb.vigour;
    sum.gap = min(sum.gap, range - limb.reach);
    nearest = min(nearest, range);
    total += weight;
  }

  const float scale = 1.0 / max(total, 1e-30);
  const vec3 offset = sum.offset * scale;
  const float radius = sum.radius * scale;
  return BodyPoint(offset, max(nearest - 0.3 * radius - length(offset), 0.0), sum.pattern * scale,
                   radius, sum.vigour * scale, sum.gap);
}

/// Turns and stretches space by about 1.7, so that octaves share no axis.
const mat3 next_solid_octave = 1.7 * mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);

/// How far eddies have carried a point, up to about 1. Each octave is a shear that the ones before
/// it have bent, which rolls a pattern up as a fluid would. It loops as `phase` grows by tau.
vec3 eddies(vec3 point, float phase, const int octaves) {
  vec3 carried = vec3(0.0);
  float strength = 0.55;
  for (int octave = 0; octave < octaves; ++octave) {
    const vec3 shear = sin(point.yzx + phase * float(octave + 1));
    carried += strength * shear;
    point = next_solid_octave * (point + 0.7 * shear);
    strength *= 0.58;
  }
  return carried;
}

#endif
