// The heights of the ground, as one emitter sees them. In GLSL, include render/relief/relief.glsl
// and render/relief/ground_chart.glsl first.
#ifndef CANTRIP_LAYERS_PARTICLES_TERRAIN_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_TERRAIN_SHARED_H

#include "draw/ground_chart.shared.h"
#include "layers/particles/motion.shared.h"

#ifdef __cplusplus
#include "layers/particles/height_reader.hpp"
#endif

CANTRIP_SHARED_BEGIN

/// A level of the chart gives way to the next between these many of its cells from the emitter.
const vec2 chart_handover = vec2(12.0F, 15.0F);

struct Terrain {
#ifdef __cplusplus
  const HeightReader* heights;
#endif
  vec3 emitter;     ///< From the origin of the relief, or of the chart.
  float clearance;  ///< Of the emitter, for where the chart has nothing.
};

/// The height of a relief under a point. Both are measured from the emitter.
CANTRIP_SHARED_FUNCTION float ground_under(Terrain terrain, vec3 point, float ease) {
  const vec2 place = vec2(terrain.emitter.x + point.x, terrain.emitter.z + point.z);
#ifdef __cplusplus
  return terrain.heights->relief_height(place, ease) - terrain.emitter.y;
#else
  return relief_height(place, ease) - terrain.emitter.y;
#endif
}

/// One level of the chart: the height in x, and its gradient in y and z.
CANTRIP_SHARED_FUNCTION vec3 chart_level_at(Terrain terrain, int level, vec2 offset) {
  const vec2 cells = (vec2(terrain.emitter.x, terrain.emitter.z) + offset) / chart_cell(level);
  const vec2 corner = floor(cells);
  const float unknown = terrain.emitter.y - terrain.clearance;
#ifdef __cplusplus
  const vec4 heights = terrain.heights->cell_corners(level, ivec2(corner), unknown);
#else
  const vec4 heights = cell_corners(level, ivec2(corner), unknown);
#endif
  const vec2 at = cells - corner;
  const float near_row = mix(heights.x, heights.y, at.x);
  const float far_row = mix(heights.z, heights.w, at.x);
  const float across = mix(heights.y - heights.x, heights.w - heights.z, at.y);
  return vec3(mix(near_row, far_row, at.y) - terrain.emitter.y,
              vec2(across, far_row - near_row) / chart_cell(level));
}

/// The same under a point, with both measured from the emitter. The level depends only on how far
/// that is, so no other emitter's tiles change it. `finest` leaves out the levels before it.
CANTRIP_SHARED_FUNCTION vec3 chart_under(Terrain terrain, vec3 point, int finest) {
  const float farthest = chart_handover.y * chart_cell(chart_levels - 1);
  const vec2 offset = clamp(vec2(point.x, point.z), -farthest, farthest);
  const float range = max(max(offset.x, -offset.x), max(offset.y, -offset.y));
  int level = finest;
  while (level + 1 < chart_levels && range >= chart_handover.y * chart_cell(level)) {
    ++level;
  }
  const vec3 own = chart_level_at(terrain, level, offset);
  const float share =
      (range / chart_cell(level) - chart_handover.x) / (chart_handover.y - chart_handover.x);
  if (share > 0.0F && level + 1 < chart_levels) {
    return mix(own, chart_level_at(terrain, level + 1, offset), share);
  }
  return own;
}

CANTRIP_SHARED_END

#endif
