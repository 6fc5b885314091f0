// Finds an emitter's living slots, and takes them through the stages a block at a time.
//
// The dead are left out first, so every lane works. Each stage is a short loop over the block, in
// which the processor overlaps the long chains of neighbouring groups, and the block stays in the
// first cache. A stage that an emitter has no use for is skipped.
#pragma once

#include "layers/particles/lanes/lane_stages.hpp"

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
  const Plan* plan;
  Queue queue;
  std::array<Group, block_groups> groups;
  std::array<Sources, block_groups> sources;  ///< A still emitter has only the first.
  PackedParticle* out;
};

template <void (*Stage)(const Plan&, Group&)>
[[gnu::flatten, gnu::noinline]] void run(const Plan& plan, std::span<Group> groups) {
  for (Group& group : groups) {
    Stage(plan, group);
  }
}

template <void (*Stage)(const Plan&, Group&, PackedParticle*)>
[[gnu::flatten, gnu::noinline]] void run(const Plan& plan, std::span<Group> groups,
                                         PackedParticle* records) {
  for (Group& group : groups) {
    Stage(plan, group, records);
    records += lane_count;
  }
}

[[gnu::flatten, gnu::noinline]] inline void find_sources(const Plan& plan, Uints slots,
                                                         Uints broods, Sources& out) {
  SourceFields fields;
  blend_sources(plan.job.listed, slots, broods, fields);
  prepare_sources(fields, plan.emitter.figure, out);
}

/// The records are far from the cache, so they are sent for while the dice are rolled.
inline void roll_and_fetch(const Plan& plan, Group& group, PackedParticle* records) {
#pragma GCC unroll 8
  for (uint lane = 0; lane < lane_count; ++lane) {
    __builtin_prefetch(records + lane, 1);
  }
  roll_dice(plan, group);
}

inline void move(const Plan& plan, std::span<Group> groups) {
  const Forces& forces = plan.emitter.forces;
  const uint attraction = plan.extras.guide.attraction;
  if (attraction == attraction_spring) {
    run<fly_sprung>(plan, groups);
  } else if (forces.bounces != 0U) {
    run<fly_bouncing>(plan, groups);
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

/// Packs the first `count` of the queue, and whatever fills their last group.
inline void pack_block(Packer& packer, uint count) {
  const Plan& plan = *packer.plan;
  const Queue& queue = packer.queue;
  const std::span groups = std::span(packer.groups).first(divide_up(count, lane_count));
  for (uint index = 0; index < groups.size(); ++index) {
    Group& group = groups[index];
    const uint first = index * lane_count;
    group.slot = load<Uints>(&queue.slot[first]);
    group.brood = load<Uints>(&queue.brood[first]);
    group.life = load<Floats>(&queue.life[first]);
    if (plan.is_ribbon) {
      group.age = load<Floats>(&queue.age[first]);
    }
    group.source = &packer.sources[plan.is_still ? 0 : index];
    if (!plan.is_still) {
      find_sources(plan, group.slot, group.brood, packer.sources[index]);
    }
  }
  run<roll_key>(plan, groups);
  run<roll_and_fetch>(plan, groups, packer.out);
  run<take_seat>(plan, groups);
  run<set_out>(plan, groups);
  move(plan, groups);
  if (plan.is_ribbon) {
    run<place_trail_point>(plan, groups, packer.out);
  } else if (plan.job.dress.is_coated) {
    run<place_sprite>(plan, groups, packer.out);
  } else {
    run<place_shape>(plan, groups, packer.out);
  }
  run<paint>(plan, groups, packer.out);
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

/// As `is_alive`, `drawn_below` and `life_of`.
inline void queue_living(Packer& packer, uint brood) {
  const ListedEmitter& listed = packer.plan->job.listed;
  const Cohort cohort = listed.broods[brood].cohort;
  const uint end = listed.end_of(brood);
  const uint drawn = drawn_below(cohort, listed.emitter.detail);
  const float shortening =
      (cohort.longest_life - cohort.shortest_life) / (static_cast<float>(cohort.born_below) + 1.0F);
  Queue& queue = packer.queue;
  for (uint first = std::max(cohort.first, cohort.dying); first < end; first += lane_count) {
    const Uints slots = first + lane_numbers();
    const Uints fates = (listed.emitter.first_fate + slots * fate_step) & (fate_range - 1U);
    const Uints dying_limit = cohort.dying_limit + cohort.dying_slope * (slots - cohort.dying);
    const Mask has_died = (slots < cohort.young) & (fates >= dying_limit);
    const uint living = bits_of((slots < end) & (fates < drawn) & ~has_died);
    const Floats lives = cohort.longest_life - shortening * to_floats(fates);

    uint count = queue.count;
    store(brood + Uints{}, &queue.brood[count]);
    if (living == all_lanes) {
      store(slots, &queue.slot[count]);
      store(lives, &queue.life[count]);
      count += lane_count;
    } else {
#pragma GCC unroll 8
      for (uint lane = 0; lane < lane_count; ++lane) {
        queue.slot[count] = first + lane;
        queue.life[count] = lives[lane];
        count += (living >> lane) & 1U;
      }
    }
    queue.count = count;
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

inline Plan plan_of(const PackingJob& job) {
  const ListedEmitter& listed = job.listed;
  Plan plan{.job = job, .emitter = listed.emitter, .extras = listed.extras};
  plan.is_ribbon = job.dress.batch.form == ParticleForm::ribbon;
  // An emitter's sources lie together in the list, in order of time.
  const uint first = listed.broods.front().from_source;
  const uint last = listed.broods.back().to_source;
  plan.is_still = first == last;
  for (const EmitterSource& source : listed.sources.subspan(first, last - first + 1)) {
    plan.has_tangent |= source.tangent != vec2(0.0F);
    plan.has_size_bias |= source.size_bias != 1.0F;
  }

  const ParticleEmitter& emitter = listed.emitter;
  const ParticleTrail& trail = listed.extras.trail;
  find_rises(plan.is_ribbon ? trail.width_curve : emitter.size_curve, plan.size);
  find_rises(plan.is_ribbon ? trail.erosion : emitter.erosion, plan.erosion);
  find_rises(emitter.gradient, plan.gradient);
  find_rises(emitter.emissive, plan.emissive);
  find_rises(trail.gradient, plan.trail_gradient);
  return plan;
}

inline std::size_t pack_in_lanes(const PackingJob& job, PackedParticle* out) {
  const ListedEmitter& listed = job.listed;
  const Plan plan = plan_of(job);
  Packer packer;  // It is large, and each part is written before it is read.
  packer.plan = &plan;
  packer.queue.count = 0;
  packer.out = out;
  if (plan.is_still) {
    find_sources(plan, Uints{}, Uints{}, packer.sources.front());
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
