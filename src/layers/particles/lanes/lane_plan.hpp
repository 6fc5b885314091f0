// What the stages work on: a plan for the whole batch, and a group of particles.
#pragma once

#include "layers/particles/lanes/lane_look.hpp"

namespace cantrip::CANTRIP_LANES {

/// A particle in each lane, or a point of a trail. The stages fill it in from the top down.
struct Group {
  const Sources* source;
  PackedParticle* records;
  Uints slot;
  Uints brood;
  Floats life;
  Floats age;      ///< In a trail, that which the particle had at the point.
  Floats t;        ///< The share of its life that is gone.
  Floats opacity;  ///< What its fades and its form leave of its alpha.

  Uints key;
  TwoRolls place;
  FourRolls velocity;
  FourRolls body;
  TwoRolls look;
  Rolls size_roll;

  Bearings seat_bearing;
  Bearings heading_bearing;
  Vectors away;
  Motions motion;  ///< From where the emitter was.
  Floats airtime;

  Floats size;
  Colors color;
};

/// A job, with what follows from it for all of its particles.
struct Plan {
  const PackingJob& job;
  const ParticleEmitter& emitter;
  const ParticleExtras& extras;

  bool is_ribbon = false;
  bool is_still = false;  ///< All were born of one source.
  bool has_tangent = false;
  bool has_size_bias = false;
  bool is_flat_disc = false;  ///< Or a point or a ring, that gives speed along a heading alone.
  bool has_mild_drag = false;

  vec2 fade_rates;
  Ranges angle;
  Ranges spin;
  Ranges brightness;

  Rises<float> size;  ///< Over a life, or along a ribbon, as is the erosion.
  Rises<float> erosion;
  Rises<vec4> gradient;
  Rises<vec4> block_gradient;  ///< As much of that as the present block reads.
  Rises<vec4> emissive;
  Rises<vec4> trail_gradient;
};

/// Finds which stages the emitter can do without.
inline void plan_flight(const ListedEmitter& listed, Plan& plan) {
  // An emitter's sources lie together in the list, in order of time.
  const uint first = listed.broods.front().from_source;
  const uint last = listed.broods.back().to_source;
  plan.is_still = first == last;
  plan.is_flat_disc = listed.emitter.figure == figure_disc;
  for (const EmitterSource& source : listed.sources.subspan(first, last - first + 1)) {
    plan.has_tangent |= source.tangent != vec2(0.0F);
    plan.has_size_bias |= source.size_bias != 1.0F;
    plan.is_flat_disc &= !plan.has_tangent && source.height == 0.0F &&
                         source.outward == vec2(0.0F) && source.carried == vec3(0.0F);
  }
  plan.has_mild_drag = true;
  for (const Brood& brood : listed.broods) {
    plan.has_mild_drag &= listed.emitter.forces.drag * brood.cohort.longest_life <= most_mild_drag;
  }
}

inline void plan_look(const PackingJob& job, Plan& plan) {
  const ParticleEmitter& emitter = job.listed.emitter;
  const Appearance& appearance = emitter.appearance;
  const ParticleTrail& trail = job.listed.extras.trail;
  plan.is_ribbon = job.dress.batch.form == ParticleForm::ribbon;
  plan.fade_rates = 1.0F / glm::max(vec2(appearance.fade_in, appearance.fade_out), 1e-6F);
  plan.angle = ranges_of(appearance.angle);
  plan.spin = ranges_of(appearance.spin);
  plan.brightness = ranges_from(appearance.intensity, -appearance.intensity * appearance.variation);

  add_ramp(plan.is_ribbon ? trail.width_curve : emitter.size_curve, plan.size);
  add_ramp(plan.is_ribbon ? trail.erosion : emitter.erosion, plan.erosion);
  if (job.dress.is_coated || appearance.lit != 0U) {
    add_ramp(emitter.gradient, plan.gradient);
  } else {
    add_core_and_edge(emitter.gradient, appearance, plan.gradient);
  }
  if (appearance.lit != 0U) {
    add_ramp(emitter.emissive, plan.emissive);
  }
  if (plan.is_ribbon) {
    add_ramp(trail.gradient, plan.trail_gradient);
  }
}

}  // namespace cantrip::CANTRIP_LANES
