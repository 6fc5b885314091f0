// The heights of the ground and of running water as they are drawn, from the solver's cells. The
// water kit works them out for the whole map (water_chart.comp), but only after the raster pass.
// This takes the bindings of water.glsl up to its WaterView, of which it needs only the time.
#ifndef CANTRIP_KITS_FLOW_GPU_DRAWN_SURFACE_GLSL
#define CANTRIP_KITS_FLOW_GPU_DRAWN_SURFACE_GLSL

#include "kits/flow/gpu/shown.shared.h"
#include "kits/flow/gpu/water_at.glsl"
#include "kits/water/gpu/heave.glsl"
// The order matters: this needs the land's bindings.
#include "kits/terrain/gpu/fan.glsl"

layout(binding = 1) uniform sampler2D cells;
layout(binding = 2) uniform sampler2D traces;
layout(push_constant) uniform ShownPush {
  ShownTerms shown;
};

/// The octaves of the heave that are long enough to lift a log.
const int ridden_heaves = 2;

float drawn_ground(vec2 place) {
  const SheetPlace at = sheet_place(place);
  const float gap = ring_gap(distance(place, land.eye.xz));
  return finished_level(place, bedrock_at(at, land_sample(land_soil, at, 0.0)), 1.5 * gap).x;
}

/// The surface is drawn as a spline, which fills a trough. This is its mean over about as wide.
float smoothed_level(vec2 place, WaterAt here) {
  vec2 sum = vec2(0.0, 1e-9);
  [[dont_unroll]] for (int corner = 0; corner < 4; ++corner) {
    const vec2 offset = shown.cell * (vec2(corner & 1, corner >> 1) - 0.5);
    const WaterAt beside = water_at(cells, shown.cell, place + offset);
    sum += vec2(beside.level - here.level, 1.0) * min(beside.depth, here.depth);
  }
  return shown.datum + here.level + sum.x / sum.y;
}

/// How closely a shallow stream follows the ground's fine relief, from 0 to 1.
float clinging(WaterAt here) {
  return here.depth > 0.0 ? cling_of(max(here.depth, 1e-4), here.velocity, shown.cell) : 1.0;
}

float heaved_by(vec2 place, WaterAt here) {
  const vec2 uv = 0.5 + place / (shown.cell * vec2(textureSize(traces, 0)));
  const float tallest = tallest_heave(here.depth, here.velocity, textureLod(traces, uv, 0.0).w);
  return heave_of(place, tallest, here.velocity, 1e-3, ridden_heaves).level.x;
}

/// With the waves that are longer than about `footprint`. Beyond the map the still water takes
/// over.
float drawn_level(vec2 place, float ground, float footprint) {
  const WaterAt here = water_at(cells, shown.cell, place);
  const float relief = ground - (shown.datum + here.bed);
  const float running = smoothed_level(place, here) + relief * clinging(here);
  const float beyond =
      saturate(reach_of(place) / shown.cell - 0.5 * float(textureSize(cells, 0).x));
  const float level = mix(running, max(water_level(place), ground), beyond);
  const float heaved = level + heaved_by(place, here) * (1.0 - beyond);
  return waves.height > 0.0 ? heaved + wave_height(calm_at(place, level), footprint) : heaved;
}

#endif
