#version 460
// Turns a solver's cells into what can be drawn. The level, the velocity and the traces run on for
// two cells under each shore, so that a spline through them meets the ground in a smooth line.

#include "kits/water/gpu/heave.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D cells;
layout(binding = 2) uniform sampler2D traces;
layout(binding = 3) uniform writeonly image2D level_image;
layout(binding = 4) uniform writeonly image2D current_image;
layout(binding = 5) uniform writeonly image2D trace_image;

const int shore_reach = 2;

/// Over this many cells at the map's edge, running water gives way to the still water beyond.
const float edge_cells = 4.0;

float wetness_of(vec4 cell) {
  return smoothstep(water.film, 2.5 * water.film, cell.x);
}

/// The mean of the wet cells round one.
struct Nearby {
  vec4 cell;
  vec4 traces;
  float presence;  ///< 0 if there are none.
};

Nearby water_round(ivec2 at, float bed) {
  const ivec2 last = textureSize(cells, 0) - 1;
  Nearby sum = Nearby(vec4(0.0), vec4(0.0), 0.0);
  float total = 1e-12;
  [[dont_unroll]] for (int z = -shore_reach; z <= shore_reach; ++z) {
    for (int x = -shore_reach; x <= shore_reach; ++x) {
      const ivec2 other = clamp(at + ivec2(x, z), ivec2(0), last);
      const vec4 cell = texelFetch(cells, other, 0);
      const float wetness = wetness_of(cell);
      const float weight = wetness * exp2(-float(x * x + z * z));
      sum.cell += (cell - vec4(0.0, 0.0, 0.0, bed)) * weight;
      sum.traces += texelFetch(traces, other, 0) * weight;
      sum.presence = max(sum.presence, wetness);
      total += weight;
    }
  }
  return Nearby(sum.cell / total + vec4(0.0, 0.0, 0.0, bed), sum.traces / total, sum.presence);
}

/// The ground as it is drawn, with as much of its relief as cells can hold.
float drawn_ground(vec2 place) {
  const SheetPlace at = sheet_place(place);
  const Bedrock bedrock = bedrock_at(at, land_sample(land_soil, at, 0.0));
  return finished_level(place, bedrock, bedrock.cell).x;
}

void main() {
  const ivec2 at = this_pixel();
  if (is_outside(at, imageSize(level_image))) {
    return;
  }
  const float width = land.sheets[0].cell;
  const vec2 place = (vec2(at) + 0.5) * width - water.map_half;
  const vec4 own = texelFetch(cells, at, 0);
  const vec4 own_traces = texelFetch(traces, at, 0);
  const Nearby nearby = water_round(at, own.w);
  const float wetness = wetness_of(own);

  // Where the ground falls away from the water, as before a flood, the level dives under it.
  const float lapped = nearby.cell.w + nearby.cell.x - own.w;
  const float tucked = -min(0.6 * nearby.cell.x, max(lapped, 0.0)) - water.film;
  const float dry = -0.05 * width;
  const float shore = mix(dry, lapped > 0.0 ? tucked : lapped, nearby.presence);
  const float depth = mix(shore, own.x, wetness);
  const vec4 cell = mix(nearby.cell, own, wetness);

  const float bed = water.datum + own.w;
  const float relief = drawn_ground(place) - bed;
  const float cling = mix(1.0, cling_of(max(cell.x, water.film), cell.yz, width), nearby.presence);
  float level = bed + depth + cling * relief;
  if (has_waves && bed > waves.sea_level) {
    // The swash runs further up a flat beach than a level does.
    const float beach = 1.0 - smoothstep(1.0, 2.0, (bed - waves.sea_level) / waves.height);
    level = mix(level, waves.sea_level, beach * (1.0 - nearby.presence));
  }
  const float inside = smoothstep(1.5, edge_cells, (water.map_half - reach_of(place)) / width);
  const float beyond = max(water_level(place), bed + relief - max(0.2 * cell.x, water.film));
  level = mix(beyond, level, inside);

  vec4 carried = mix(nearby.traces, own_traces, wetness) * inside;
  carried.z = own_traces.z * inside;
  const float heave = tallest_heave(cell.x, cell.yz, carried.w) * nearby.presence * inside;
  imageStore(level_image, at, vec4(level, heave, 0.0, 0.0));
  imageStore(current_image, at,
             vec4(cell.yz * inside, mix(beyond - bed, depth, inside), cling * inside));
  imageStore(trace_image, at, carried);
}
