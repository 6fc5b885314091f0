#version 460
// Lists the tiles that a step must visit: those that water can reach, and those that are dry but
// out of date in the images that the step writes. The order of the list changes no result.

#include "kits/flow/gpu/tiles.glsl"

layout(local_size_x = 32, local_size_y = 2) in;
layout(binding = 0) uniform usamplerBuffer old_notes;
layout(binding = 1) buffer NewNotes {
  TileNote new_notes[];
};
layout(binding = 2) buffer GuessStamps {
  uint guess_stamps[];
};
layout(binding = 3) writeonly buffer List {
  uint list[];
};
layout(binding = 4) buffer Tally {
  StepTally tally;
};

bool is_within_reach(ivec2 tile) {
  bool is_reached = terms.takes_all_tiles != 0U;
  for (int z = -1; z <= 1; ++z) {
    for (int x = -1; x <= 1; ++x) {
      const ivec2 other = clamp(tile + ivec2(x, z), 0, tiles_across() - 1);
      const uint needed = wet_toward(tile - other);
      const uint wet = texelFetch(old_notes, index_of_tile(other)).y;
      is_reached = is_reached || (wet & needed) == needed;
    }
  }
  return is_reached;
}

void main() {
  const ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(tile, ivec2(tiles_across())))) {
    return;
  }
  const int index = index_of_tile(tile);
  const uint old_stamp = texelFetch(old_notes, index).x;
  const bool is_reached = is_within_reach(tile);
  if (!is_reached && new_notes[index].stamp == old_stamp && guess_stamps[index] == old_stamp) {
    return;
  }
  // A step leaves a tile that no water reaches as it was, so it copies it.
  new_notes[index] = TileNote(is_reached ? terms.stamp : old_stamp, 0U);
  guess_stamps[index] = is_reached ? 0U : old_stamp;

  const uint place = atomicAdd(tally.listed, 1U);
  list[place] = uint(tile.x) | uint(tile.y) << 16;
  if (place % groups_in_a_row == 0U) {
    atomicAdd(tally.groups.y, 1U);
  }
}
