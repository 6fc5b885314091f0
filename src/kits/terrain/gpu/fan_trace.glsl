// Where a ray meets the surface that a fan holds (fan.glsl).
#ifndef CANTRIP_KITS_TERRAIN_GPU_FAN_TRACE_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_FAN_TRACE_GLSL

#include "kits/terrain/gpu/fan.glsl"

vec2 on_spoke(sampler2D map, float spoke, int row) {
  return textureLod(map, vec2(spoke, float(row) + 0.5) / vec2(textureSize(map, 0)), 0.0).xy;
}

/// The first row from `low` to `high` whose horizon reaches a tangent, or else `high`.
int first_reaching(sampler2D map, const int channel, float spoke, int low, int high,
                   float tangent) {
  while (low < high) {
    const int middle = (low + high) >> 1;
    const bool reaches = on_spoke(map, spoke, middle)[channel] >= tangent;
    high = reaches ? middle : high;
    low = reaches ? low : middle + 1;
  }
  return low;
}

/// The depth at which a ray in the land's own frame meets it.
float fan_depth(sampler2D fan_map, sampler2D horizon_map, vec3 ray) {
  const float run_length = max(length(ray.xz), 1e-6);
  const float tangent = ray.y / run_length;
  const float spoke = spoke_toward(ray.xz);
  const int last_run = textureSize(horizon_map, 0).y - 1;
  if (on_spoke(horizon_map, spoke, last_run).x < tangent) {
    return sky_depth;
  }
  const int first = first_reaching(horizon_map, 0, spoke, 0, last_run, tangent) * run_rings;
  const int ring = first_reaching(fan_map, 1, spoke, first, first + run_rings - 1, tangent);

  const int before = max(ring - 1, 0);
  const vec2 ranges = vec2(ring_range(ring - 1), ring_range(ring));
  const vec2 heights = vec2(on_spoke(fan_map, spoke, before).x * ring_range(before),
                            on_spoke(fan_map, spoke, ring).x * ranges.y);
  const vec2 clearances = tangent * ranges - heights;
  const float share = saturate(clearances.x / max(clearances.x - clearances.y, 1e-12));
  return mix(ranges.x, ranges.y, share) / run_length;
}

#endif
