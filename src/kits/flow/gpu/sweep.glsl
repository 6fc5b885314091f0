// One stage of a step, with a group for each listed tile. This takes bindings 0 to 2. The kernel
// defines `finish_cell`, and calls `sweep`.
//
// A thread walks down part of a column, and hands each row's slope and flux on to the next in
// registers. It needs no shared memory, no barrier and no size of subgroup.
#ifndef CANTRIP_KITS_FLOW_GPU_SWEEP_GLSL
#define CANTRIP_KITS_FLOW_GPU_SWEEP_GLSL

#include "kits/flow/gpu/scheme.glsl"

layout(constant_id = 0) const bool has_walls = false;
layout(constant_id = 2) const bool has_edge_levels = false;
layout(local_size_x = 16, local_size_y_id = 1) in;

layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) uniform usamplerBuffer listed_tiles;
layout(binding = 2) uniform samplerBuffer edge_levels;  ///< See Start::edge_levels.

/// `gain` is of water, and of momentum in x and z, over the whole step.
void finish_cell(ivec2 at, vec4 cell, vec3 gain);

float level_beyond(ivec2 at, ivec2 mirrored) {
  if (!has_edge_levels) {
    return terms.sea_level;
  }
  const ivec2 edge =
      at.x != mirrored.x ? ivec2(int(at.x > 0), mirrored.y) : ivec2(2 + int(at.y > 0), mirrored.x);
  return texelFetch(edge_levels, edge.x * terms.side + edge.y).x;
}

/// Beyond a wall is the mirror image of the map. Beyond an open edge is still water, or else
/// nothing.
vec4 cell_at(ivec2 at) {
  const ivec2 mirrored = max(min(max(at, -1 - at), 2 * terms.side - 1 - at), 0);
  const vec4 cell = texelFetch(cells, mirrored, 0);
  if (has_walls) {
    return vec4(cell.x, mix(-cell.yz, cell.yz, equal(at, mirrored)), cell.w);
  }
  return at == mirrored ? cell
                        : vec4(max(level_beyond(at, mirrored) - cell.w, 0.0), 0.0, 0.0, cell.w);
}

vec4 turned(vec4 cell) {
  return cell.xzyw;
}

vec3 gain_along_row(ivec2 at, vec4 cell) {
  const vec4 west = cell_at(at - ivec2(1, 0));
  const vec4 east = cell_at(at + ivec2(1, 0));
  const vec4 west_slope = half_slope(cell_at(at - ivec2(2, 0)), west, cell);
  const vec4 east_slope = half_slope(cell, east, cell_at(at + ivec2(2, 0)));
  const vec4 slope = half_slope(west, cell, east);
  return gain_between(flux_between(west, west_slope, cell, slope), cell, slope,
                      flux_between(cell, slope, east, east_slope));
}

void sweep_column(ivec2 first, int end_row) {
  const vec4 north = turned(cell_at(first - ivec2(0, 1)));
  vec4 cell = turned(cell_at(first));
  vec4 south = turned(cell_at(first + ivec2(0, 1)));
  vec4 slope = half_slope(north, cell, south);
  const vec4 north_slope = half_slope(turned(cell_at(first - ivec2(0, 2))), north, cell);
  Flux entering = flux_between(north, north_slope, cell, slope);

  for (ivec2 at = first; at.y < end_row; ++at.y) {
    const vec4 beyond = turned(cell_at(at + ivec2(0, 2)));
    const vec4 south_slope = half_slope(cell, south, beyond);
    const Flux leaving = flux_between(cell, slope, south, south_slope);
    const vec3 gain =
        gain_along_row(at, turned(cell)) + gain_between(entering, cell, slope, leaving).xzy;
    finish_cell(at, turned(cell), terms.span * gain);

    cell = south;
    south = beyond;
    slope = south_slope;
    entering = leaving;
  }
}

/// The list is filled with this before it is written.
const uint no_tile = ~0U;

/// Gives the group's tile, or (-1, -1) if it has none.
ivec2 sweep() {
  const uint place = gl_WorkGroupID.y * groups_in_a_row + gl_WorkGroupID.x;
  const uint entry = texelFetch(listed_tiles, int(place)).x;
  if (entry == no_tile) {
    return ivec2(-1);
  }
  const ivec2 tile = ivec2(entry & 0xffffU, entry >> 16);
  const int rows = tile_side / int(gl_WorkGroupSize.y);
  const ivec2 first = tile * tile_side + ivec2(gl_LocalInvocationID.xy) * ivec2(1, rows);
  if (first.x < terms.side) {
    sweep_column(first, min(first.y + rows, terms.side));
  }
  return tile;
}

#endif
