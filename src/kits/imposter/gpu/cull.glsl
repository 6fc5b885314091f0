// The whole of a kernel. Each thread culls one planting for one lens, and lists what is left to
// draw. The order of a list changes no pixel.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_CULL_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_CULL_GLSL

#include "kits/imposter/gpu/detail.glsl"
#include "kits/imposter/gpu/pyramid.glsl"

layout(local_size_x = 128) in;

/// The threads that share a batch.
layout(constant_id = 0) const uint batch_lanes = drawing_group;

layout(binding = 12) buffer Tally {
  WoodTally tally;
};
layout(binding = 13) writeonly buffer Batches {
  uvec4 batches[];
};
layout(binding = 15) writeonly buffer Cards {
  uvec4 cards[];
};

/// Within this many metres even a small plant has large facets.
const float near_mesh_range = 36.0;

/// The facets of one level, in batches.
struct Run {
  uvec2 pieces;  ///< The first, and the one after the last.
  uint gate;
};

/// What one planting adds to the lists.
struct Work {
  Run runs[2];
  uint batch_size;
  ivec4 box;
  uint card_gate;
  bool is_mesh;
  bool is_imposter;
};

Run run_of(SpeciesRows species, uint level, uint gate) {
  const uvec4 starts = uvec4(0U, species.level_ends.xyz);
  const uint index = min(level, 3U);
  return Run(is_shut(gate) ? uvec2(0U) : uvec2(starts[index], species.level_ends[index]), gate);
}

Work no_work() {
  const Run none = Run(uvec2(0U), 0U);
  return Work(Run[2](none, none), 1U, ivec4(0, 0, -1, -1), 0U, false, false);
}

Work work_of(uint planting, uint lens_index) {
  const Lens lens = lens_of(lens_index);
  const Placed placed = placed_of(planting);
  const Drum drum = drum_of(placed);
  const bool culls = wood.culls != 0U;
  // With culling off an imposter still needs some box, so it has that of a far larger drum.
  const float room = culls ? 1.0 : 1.5;
  const Drum bound = Drum(drum.centre, drum.radius * room, drum.axis, drum.half_height * room);
  Work work = no_work();
  if (is_in_view(bound, lens)) {
    work.box = pixels_of(bound, lens);
  }
  const bool is_unseen = any(greaterThan(work.box.xy, work.box.zw));
  // A cascade's detail does not fall with range, so no list could hold all that lies outside it.
  if ((culls || is_sun) &&
      (is_unseen || is_occluded(lens, work.box, greatest_nearness(drum, lens), 4))) {
    return no_work();
  }
  const Detail detail = detail_of(placed, drum, lens);
  work.runs[0] =
      run_of(placed.species, detail.level, gate_of(lens_index, detail.coarser_end, detail.end));
  work.runs[1] = run_of(placed.species, detail.level + 1U,
                        gate_of(lens_index, detail.imposter_end, detail.coarser_end));
  // A long batch keeps the GPU waiting for its end, but a forest of nothing but meshes would not
  // fit in short ones.
  const bool is_one_of_many = detail.pixels < 60.0 && wood.is_crowded_with_meshes != 0U;
  const bool is_near = detail.pixels > 400.0 || length(drum.centre) < near_mesh_range;
  work.batch_size = is_one_of_many ? 256U * batch_lanes : drawing_group * (is_near ? 1U : 3U);
  work.card_gate = gate_of(lens_index, 0.0, detail.imposter_end);
  work.box = is_unseen || is_shut(work.card_gate) ? no_work().box : work.box;
  work.is_imposter = detail.imposter_end > 0.5 * detail.end;
  work.is_mesh = detail.end > 0.0 && !work.is_imposter;
  return work;
}

uint batches_in(Run run, uint batch_size) {
  return (run.pieces.y - run.pieces.x + batch_size - 1U) / batch_size;
}

ivec2 tiles_in(ivec4 box) {
  return (box.zw - box.xy + card_tile) / card_tile;
}

void list_batches(uint planting, Work work, uint index) {
  for (int which = 0; which < 2; ++which) {
    const Run run = work.runs[which];
    for (uint first = run.pieces.x; first < run.pieces.y && index < wood.list_capacity;
         first += work.batch_size) {
      batches[index++] =
          uvec4(planting, run.gate, first, min(first + work.batch_size, run.pieces.y));
    }
  }
}

void list_cards(uint planting, Work work, uint index) {
  const ivec2 tiles = tiles_in(work.box);
  for (int tile = 0; tile < tiles.x * tiles.y && index < wood.list_capacity; ++tile) {
    const ivec2 first = work.box.xy + card_tile * ivec2(tile % tiles.x, tile / tiles.x);
    cards[index++] = uvec4(planting, work.card_gate, pack_pixel(first),
                           pack_pixel(min(first + card_tile - 1, work.box.zw)));
  }
}

// A group adds up its threads' counts, and then reserves room for them all at once.
const uint mesh_count = patch_list;
const uint imposter_count = mesh_count + 1U;
const uint triangle_count = mesh_count + 2U;
shared uint group_counts[triangle_count + 1U];

uint count_in_group(uint which, uint amount) {
  return amount > 0U ? atomicAdd(group_counts[which], amount) : 0U;
}

/// Each length then holds where the group's part of that list starts.
void reserve_for_group(uint which) {
  const uint amount = which <= triangle_count ? group_counts[which] : 0U;
  if (amount == 0U) {
    return;
  }
  if (which < mesh_count) {
    group_counts[which] = atomicAdd(tally.lengths[this_round.number * list_count + which], amount);
  } else if (which == mesh_count) {
    atomicAdd(tally.meshes, amount);
  } else if (which == imposter_count) {
    atomicAdd(tally.imposters, amount);
  } else if (atomicAdd(tally.triangles_low, amount) > ~amount) {
    atomicAdd(tally.triangles_high, 1U);
  }
}

bool is_in_this_round(uint planting) {
  const vec3 position = uintBitsToFloat(texelFetch(planting_rows, 2 * int(planting)).xyz);
  const float range = distance(position, wood.origin);
  return planting < wood.planting_count && range >= this_round.ranges.x &&
         range < this_round.ranges.y;
}

void main() {
  const uint planting = gl_GlobalInvocationID.x;
  if (gl_LocalInvocationIndex <= triangle_count) {
    group_counts[gl_LocalInvocationIndex] = 0U;
  }
  const Work work =
      is_in_this_round(planting) ? work_of(planting, gl_GlobalInvocationID.y) : no_work();
  barrier();

  const ivec2 tiles = tiles_in(work.box);
  const uint batch_offset =
      count_in_group(batch_list, batches_in(work.runs[0], work.batch_size) +
                                     batches_in(work.runs[1], work.batch_size));
  const uint card_offset = count_in_group(card_list, uint(tiles.x * tiles.y));
  if (!is_sun) {
    const uvec2 pieces = work.runs[0].pieces + work.runs[1].pieces;
    count_in_group(mesh_count, uint(work.is_mesh));
    count_in_group(imposter_count, uint(work.is_imposter));
    count_in_group(triangle_count, pieces.y - pieces.x);
  }
  barrier();
  reserve_for_group(gl_LocalInvocationIndex);
  barrier();

  list_batches(planting, work, group_counts[batch_list] + batch_offset);
  list_cards(planting, work, group_counts[card_list] + card_offset);
}

#endif
