// What every kernel that draws water is given, from binding 7 on, and the height of the water.
// Places and heights are in the land's own frame.
#ifndef CANTRIP_KITS_WATER_GPU_WATER_GLSL
#define CANTRIP_KITS_WATER_GPU_WATER_GLSL

// A software device compiles for seconds, so long loops are kept rolled.
#extension GL_EXT_control_flow_attributes : require

#define LAND_BINDING 7
#define WAVES_BINDING 12
#include "kits/terrain/gpu/land.glsl"
#include "kits/terrain/gpu/mottle.glsl"
#include "kits/water/gpu/shelter.glsl"

layout(binding = 16) uniform WaterBlock {
  WaterView water;
};

// Of running water, from water_chart.comp.
layout(binding = 17) uniform sampler2D chart_levels;
layout(binding = 18) uniform sampler2D chart_currents;
layout(binding = 19) uniform sampler2D chart_traces;

// From water_patterns.comp.
layout(binding = 20) uniform sampler2D ripple_map;
layout(binding = 21) uniform sampler2D lace_map;

layout(constant_id = 0) const bool has_flow = false;
layout(constant_id = 1) const bool has_waves = false;
layout(constant_id = 2) const int detail = 2;

const float water_index = 1.333;

/// Cubic B-spline weights of four cells in a row. They never overshoot, so no false shore appears.
vec4 smooth_weights(float t) {
  const float u = 1.0 - t;
  return vec4(u * u * u, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + u * u * (3.0 * u - 6.0), t * t * t) /
         6.0;
}

vec4 smooth_rates(float t) {
  const float u = 1.0 - t;
  return 0.5 * vec4(-u * u, t * (3.0 * t - 4.0), u * (4.0 - 3.0 * u), t * t);
}

bool is_charted(vec2 place) {
  return has_flow && reach_of(place) < water.map_half;
}

/// In cells of the map, from the centre of the first.
vec2 chart_place(vec2 place) {
  return (place + water.map_half) / land.sheets[0].cell - 0.5;
}

/// That spline in four filtered reads, after Sigg and Hadwiger, "Fast Third-Order Texture
/// Filtering" (2005).
vec4 chart_sample(sampler2D map, vec2 place) {
  const vec2 grid = chart_place(place);
  const vec2 cell = floor(grid);
  const vec4 across = smooth_weights(grid.x - cell.x);
  const vec4 down = smooth_weights(grid.y - cell.y);
  const vec2 later = vec2(across.z + across.w, down.z + down.w);
  const vec2 texel = 1.0 / vec2(textureSize(map, 0));
  const vec2 low = (cell - 0.5 + vec2(across.y, down.y) / (1.0 - later)) * texel;
  const vec2 high = (cell + 1.5 + vec2(across.w, down.w) / later) * texel;
  return mix(mix(textureLod(map, low, 0.0), textureLod(map, vec2(high.x, low.y), 0.0), later.x),
             mix(textureLod(map, vec2(low.x, high.y), 0.0), textureLod(map, high, 0.0), later.x),
             later.y);
}

/// The height of running water, and its gradient.
vec3 running_level(vec2 place) {
  const vec2 grid = chart_place(place);
  const vec2 cell = floor(grid);
  const vec2 at = grid - cell;
  const vec2 texel = 1.0 / vec2(textureSize(chart_levels, 0));
  const vec4 a = textureGather(chart_levels, cell * texel);
  const vec4 b = textureGather(chart_levels, (cell + vec2(2.0, 0.0)) * texel) - a.y;
  const vec4 c = textureGather(chart_levels, (cell + vec2(0.0, 2.0)) * texel) - a.y;
  const vec4 d = textureGather(chart_levels, (cell + 2.0) * texel) - a.y;
  const mat4 rises = mat4(a.wz - a.y, b.wz, a.xy - a.y, b.xy, c.wz, d.wz, c.xy, d.xy);
  const vec4 along = rises * smooth_weights(at.y);
  const vec4 weights = smooth_weights(at.x);
  const vec2 rates = vec2(dot(along, smooth_rates(at.x)), dot(rises * smooth_rates(at.y), weights));
  return vec3(a.y + dot(along, weights), rates / land.sheets[0].cell);
}

/// With no waves on it. Where there is no water it lies under the ground.
vec3 calm_level(vec2 place) {
  return is_charted(place) ? running_level(place) : vec3(water_level(place), 0.0, 0.0);
}

/// What running water is doing at a place.
struct Current {
  vec2 velocity;
  float depth;  ///< It is negative beyond the shore.
  float cling;  ///< How closely it follows the ground's fine relief, from 0 to 1.
};

Current current_at(vec2 place) {
  if (!is_charted(place)) {
    return Current(vec2(0.0), 0.0, 0.0);
  }
  const vec4 texel = chart_sample(chart_currents, place);
  return Current(texel.xy, texel.z, texel.w);
}

/// What it carries and what it has left, each from 0 to 1.
struct Traces {
  float foam;
  float silt;
  float damp;
  float churn;
};

Traces traces_at(vec2 place) {
  const vec4 texel = is_charted(place) ? chart_sample(chart_traces, place) : vec4(0.0);
  return Traces(texel.x, texel.y, texel.z, texel.w);
}

#endif
