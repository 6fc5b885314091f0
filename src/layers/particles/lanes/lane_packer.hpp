// Finds an emitter's living slots, and takes them through the stages a block at a time.
//
// The dead are left out first, so every lane works. Each stage is a short loop over the block, with
// few enough values to stay in registers, and the block stays in the first cache. A stage that an
// emitter has no use for is skipped.
#pragma once

#include "layers/particles/lanes/lane_records.hpp"

namespace cantrip::CANTRIP_LANES {

inline constexpr uint block_groups = 8;
inline constexpr uint block_size = block_groups * lane_count;

/// The slots that wait for the next block.
struct Queue {
  static constexpr uint room = block_size + lane_count;
  alignas(Floats) std::array<uint, room> slot;
  alignas(Floats) std::array<uint, room> brood;
  alignas(Floats) std::array<float, room> life;
  alignas(Floats) std::array<float, room> age;  ///< Only of the points of trails.
  uint count;
};

struct Packer {
  Plan* plan;
  PackedParticle* out;
  Queue queue;
  std::array<Group, block_groups> groups;
  std::array<Sources, block_groups> sources;  ///< A still emitter has only the first.
};

/// One loop. Stages share one where they keep different parts of the processor busy.
template <void (*... Stages)(const Plan&, Group&)>
[[gnu::flatten, gnu::noinline]] void run(const Plan& plan, std::span<Group> groups) {
  for (Group& group : groups) {
    (Stages(plan, group), ...);
  }
}

[[gnu::flatten, gnu::noinline]] inline void find_sources(const Plan& plan, const Uints& slots,
                                                         const Uints& broods, Sources& out) {
  SourceFields fields;
  blend_sources(plan.job.listed, slots, broods, fields);
  prepare_sources(fields, plan.emitter.figure, out);
}

inline void launch_block(const Plan& plan, std::span<Group> groups) {
  run<roll_key, come_of_age>(plan, groups);
  run<fetch_records, roll_dice>(plan, groups);
  if (plan.has_size_bias) {
    run<bias_size>(plan, groups);
  }
  run<take_bearings>(plan, groups);
  if (plan.is_flat_disc) {
    run<set_out_from_disc>(plan, groups);
  } else {
    run<take_seat>(plan, groups);
    run<set_out>(plan, groups);
  }
}

inline void move_block(const Plan& plan, std::span<Group> groups) {
  const Forces& forces = plan.emitter.forces;
  const uint attraction = plan.extras.guide.attraction;
  if (attraction == attraction_spring) {
    run<fly_sprung>(plan, groups);
  } else if (forces.bounces != 0U) {
    run<fly_bouncing>(plan, groups);
  } else if (plan.has_mild_drag) {
    run<fly_mildly>(plan, groups);
  } else {
    run<fly_free>(plan, groups);
  }
  if (swirls(forces) || forces.turbulence > 0.0F || forces.bounces != 0U) {
    run<disturb>(plan, groups);
  }
  if (attraction == attraction_arrive) {
    run<arrive>(plan, groups);
  }
}

inline void place_block(const Plan& plan, std::span<Group> groups) {
  const Appearance& appearance = plan.emitter.appearance;
  if (plan.is_ribbon) {
    run<place_trail_point>(plan, groups);
  } else if (plan.job.dress.is_coated) {
    run<grow, place_sprite>(plan, groups);
  } else if (appearance.shape == shape_streak) {
    run<grow, place_streak>(plan, groups);
  } else if (appearance.shape == shape_flame) {
    run<grow, place_flame>(plan, groups);
  } else if (appearance.tumble > 0.0F) {
    run<grow, place_tumbling_shape>(plan, groups);
  } else if (appearance.swell != 0.0F) {
    run<grow, swell, place_round_shape>(plan, groups);
  } else {
    run<grow, place_round_shape>(plan, groups);
  }
}

inline void paint_block(Plan& plan, std::span<Group> groups) {
  // Neighbours are of nearly one age, so a block mostly reads a small part of the gradient.
  Floats least = 1.0F;
  Floats greatest = 0.0F;
  for (const Group& group : groups) {
    least = min(least, group.t);
    greatest = max(greatest, group.t);
  }
  narrow(plan.gradient, extremes_of(least, greatest), plan.block_gradient);

  const Appearance& appearance = plan.emitter.appearance;
  if (plan.is_ribbon) {
    run<tint_trail>(plan, groups);
  } else {
    run<tint>(plan, groups);
  }
  if (appearance.lit != 0U) {
    run<light>(plan, groups);
  }
  if (appearance.flicker != 0.0F) {
    run<flicker>(plan, groups);
  }
  run<store_color>(plan, groups);
}

/// Packs the first `count` of the queue, and whatever fills their last group.
[[gnu::flatten, gnu::noinline]] inline void pack_block(Packer& packer, uint count) {
  Plan& plan = *packer.plan;
  const Queue& queue = packer.queue;
  const std::span groups = std::span(packer.groups).first(divide_up(count, lane_count));
  for (uint index = 0; index < groups.size(); ++index) {
    Group& group = groups[index];
    const uint first = index * lane_count;
    group.source = &packer.sources[plan.is_still ? 0 : index];
    group.records = packer.out + first;
    group.slot = Uints::load(&queue.slot[first]);
    group.brood = Uints::load(&queue.brood[first]);
    group.life = Floats::load(&queue.life[first]);
    if (plan.is_ribbon) {
      group.age = Floats::load(&queue.age[first]);
    }
    if (!plan.is_still) {
      find_sources(plan, group.slot, group.brood, packer.sources[index]);
    }
  }
  launch_block(plan, groups);
  move_block(plan, groups);
  place_block(plan, groups);
  paint_block(plan, groups);
  packer.out += count;
}

inline void copy_entry(Queue& queue, uint from, uint to) {
  queue.slot[to] = queue.slot[from];
  queue.brood[to] = queue.brood[from];
  queue.life[to] = queue.life[from];
}

inline void pack_if_full(Packer& packer) {
  Queue& queue = packer.queue;
  if (queue.count >= block_size) {
    pack_block(packer, block_size);
    queue.count -= block_size;
    for (uint index = 0; index < queue.count; ++index) {
      copy_entry(queue, block_size + index, index);
    }
  }
}

/// The last group is filled with copies of the last entry.
inline void pack_rest(Packer& packer) {
  Queue& queue = packer.queue;
  for (uint index = queue.count; index % lane_count != 0; ++index) {
    copy_entry(queue, index - 1, index);
    queue.age[index] = 0.0F;
  }
  pack_block(packer, queue.count);
}

/// Of a vector's worth of entries that were written past the queue's end, it takes those whose bit
/// is set.
inline void keep_entries(Queue& queue, uint bits) {
  const uint first = queue.count;
  uint count = first;
  for (; bits != 0; bits &= bits - 1) {
    const uint entry = first + std::countr_zero(bits);
    queue.slot[count] = queue.slot[entry];
    queue.life[count++] = queue.life[entry];
  }
  queue.count = count;
}

/// As `is_alive`, `drawn_below` and `life_of`.
[[gnu::flatten]] inline void queue_living(Packer& packer, uint brood) {
  const ListedEmitter& listed = packer.plan->job.listed;
  const Cohort cohort = listed.broods[brood].cohort;
  const uint end = listed.end_of(brood);
  const uint drawn = drawn_below(cohort, listed.emitter.detail);
  const uint first_fate = listed.emitter.first_fate;
  const float shortening =
      (cohort.longest_life - cohort.shortest_life) / (static_cast<float>(cohort.born_below) + 1.0F);
  Queue& queue = packer.queue;
  for (uint first = std::max(cohort.first, cohort.dying); first < end; first += lane_count) {
    const Uints slots = first + lane_numbers();
    const Uints fates = (first_fate + slots * fate_step) & (fate_range - 1U);
    const uint count = queue.count;
    slots.store(&queue.slot[count]);
    Uints(brood).store(&queue.brood[count]);
    (cohort.longest_life - shortening * to_floats(fates)).store(&queue.life[count]);
    if (first >= cohort.young && first + lane_count <= end && drawn == fate_range) {
      queue.count = count + lane_count;
    } else {
      const Uints dying_limit = cohort.dying_limit + cohort.dying_slope * (slots - cohort.dying);
      const Mask lasts = (slots >= cohort.young) | (fates < dying_limit);
      keep_entries(queue, bits_of((slots < end) & (fates < drawn) & lasts));
    }
    pack_if_full(packer);
  }
}

/// They come one at a time, so no age is ever left over from a block.
inline void queue_trail_points(Packer& packer, uint brood) {
  const ListedEmitter& listed = packer.plan->job.listed;
  const ParticleTrail& trail = listed.extras.trail;
  Queue& queue = packer.queue;
  for (uint slot = listed.broods[brood].cohort.first; slot < listed.end_of(brood); ++slot) {
    if (!listed.is_drawn(slot, brood)) {
      continue;
    }
    const Particle particle = listed.birth_at(slot, brood).particle;
    for (uint point = 0; listed.shows_trail(particle) && point <= trail.pieces; ++point) {
      queue.slot[queue.count] = slot;
      queue.brood[queue.count] = brood;
      queue.life[queue.count] = particle.life;
      queue.age[queue.count++] = age_on_trail(trail.seconds, trail.pieces, particle, point);
      pack_if_full(packer);
    }
  }
}

inline std::size_t pack_in_lanes(const PackingJob& job, PackedParticle* out) {
  const ListedEmitter& listed = job.listed;
  Plan plan{.job = job, .emitter = listed.emitter, .extras = listed.extras};
  plan_flight(listed, plan);
  plan_look(job, plan);

  Packer packer;  // It is large, and each part is written before it is read.
  packer.plan = &plan;
  packer.out = out;
  packer.queue.count = 0;
  if (plan.is_still) {
    find_sources(plan, 0U, 0U, packer.sources.front());
  }
  for (uint brood = 0; brood < listed.broods.size(); ++brood) {
    if (plan.is_ribbon) {
      queue_trail_points(packer, brood);
    } else {
      queue_living(packer, brood);
    }
  }
  pack_rest(packer);
  return static_cast<std::size_t>(packer.out - out);
}

}  // namespace cantrip::CANTRIP_LANES
