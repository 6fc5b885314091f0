// The stages that take a group from its slots to where its particles are: course.shared.h, in
// lanes.
#pragma once

#include "layers/particles/lanes/lane_plan.hpp"

namespace cantrip::CANTRIP_LANES {

/// Of the particle, even for a point of its trail.
inline Floats present_age(const Plan& plan, const Group& group) {
  const ParticleEmitter& emitter = plan.emitter;
  if (plan.extras.guide.is_dated != 0U) {
    return group.source->age;
  }
  return emitter.youngest_age + emitter.interval * to_floats(emitter.slots - 1U - group.slot);
}

inline void come_of_age(const Plan& plan, Group& group) {
  const Floats age = plan.is_ribbon ? group.age : present_age(plan, group);
  group.age = age;
  group.t = min(age / group.life, 1.0F);
  group.opacity = fade_of(plan.fade_rates, age, group.life, group.t);
}

inline void roll_key(const Plan& plan, Group& group) {
  group.key = hash_of_sum(hash_of_sum(group.slot, plan.emitter.first_index), plan.emitter.seed);
}

inline void roll_dice(const Plan& /*plan*/, Group& group) {
  group.place = two_rolls(group.key, place_rolls);
  group.velocity = four_rolls(two_rolls(group.key, velocity_rolls));
  group.body = four_rolls(two_rolls(group.key, body_rolls));
  group.look = two_rolls(group.key, look_rolls);
  group.size_roll = group.body.x();
}

inline void bias_size(const Plan& /*plan*/, Group& group) {
  group.size_roll.steps = pow(max(group.size_roll, 1e-6F), group.source->size_bias) * roll_steps;
}

inline void take_bearings(const Plan& /*plan*/, Group& group) {
  group.seat_bearing = bearings_of(group.source->turns.at(group.place.first()));
  group.heading_bearing = bearings_of(group.velocity.y());
}

/// Its place at birth, and all of its velocity but that along its heading.
inline void take_seat(const Plan& plan, Group& group) {
  const ParticleEmitter& emitter = plan.emitter;
  const Sources& source = *group.source;
  const FourRolls place = four_rolls(group.place);
  const Seats seats = plan.extras.guide.seat_count > 0U
                          ? seats_on(plan.job.listed, source, group.slot, group.brood)
                          : seats_in(emitter.figure, source, place, group.seat_bearing);
  Vectors velocity = seats.away * source.outward.at(group.velocity.w()) + source.carried;
  if (plan.has_tangent) {
    velocity = velocity + cross(seats.radial, source.axis) * source.tangent.at(place.w());
  }
  group.away = seats.away;
  group.motion = {seats.offset, velocity};
}

inline void set_out(const Plan& plan, Group& group) {
  const Sources& source = *group.source;
  Motions& start = group.motion;
  const Floats speed = source.speed.at(group.velocity.z());
  if (plan.emitter.figure != figure_cone) {
    start.velocity =
        start.velocity + heading_from(source, group.velocity.x(), group.heading_bearing) * speed;
    return;
  }
  const FourRolls place = four_rolls(group.place);
  const Floats tilt = source.spread * sqrt(place.y());
  const Vectors heading = source.axis * cos(tilt) + group.away * sin(tilt);
  start.position = start.position + (heading - source.axis) * (source.height * place.z());
  start.velocity = start.velocity + heading * speed;
}

/// Both of those, for the commonest emitter.
inline void set_out_from_disc(const Plan& /*plan*/, Group& group) {
  const Sources& source = *group.source;
  const Floats distance = sqrt(source.filled.at(group.place.second()));
  const Floats speed = source.speed.at(group.velocity.z());
  group.motion.position = radial_at(source, group.seat_bearing) * distance;
  group.motion.velocity = heading_from(source, group.velocity.x(), group.heading_bearing) * speed;
}

inline Floats size_at_birth(const Group& group) {
  return group.source->size.at(group.size_roll);
}

inline GroundPlanes ground_under(const Plan& plan, const Group& group) {
  const GroundPlanes& ground = group.source->ground;
  return {ground.normal, ground.offset - plan.extras.guide.resting_share * size_at_birth(group)};
}

inline Vectors goal_of(const Plan& plan, const Group& group) {
  return each(plan.extras.guide.goal) - group.source->origin;
}

inline void fly_free(const Plan& plan, Group& group) {
  const Forces& forces = plan.emitter.forces;
  group.motion = coast(group.motion, each(forces.gravity), forces.drag, group.age);
  group.airtime = group.age;
}

inline void fly_mildly(const Plan& plan, Group& group) {
  const Forces& forces = plan.emitter.forces;
  group.motion = coast_mildly(group.motion, each(forces.gravity), forces.drag, group.age);
  group.airtime = group.age;
}

inline void fly_bouncing(const Plan& plan, Group& group) {
  group.motion = bounce(group.motion, ground_under(plan, group), plan.emitter.forces, group.age,
                        group.airtime);
}

inline void fly_sprung(const Plan& plan, Group& group) {
  group.motion = spring_toward(group.motion, goal_of(plan, group), plan.extras.guide.stiffness,
                               plan.emitter.forces, group.age);
  group.airtime = group.age;
}

inline bool swirls(const Forces& forces) {
  return forces.swirl != 0.0F || forces.pull != 0.0F || forces.widening != 0.0F;
}

inline void disturb(const Plan& plan, Group& group) {
  const Forces& forces = plan.emitter.forces;
  const Floats pace = select(group.airtime < group.age, 0.0F, 1.0F);
  Motions motion = group.motion;
  if (swirls(forces)) {
    const Floats share = 1.0F + plan.emitter.swirl_jitter * (2.0F * group.body.y() - 1.0F);
    motion = swirl_about_axis(motion, group.source->axis, forces.swirl * share, forces,
                              group.airtime, pace);
  }
  if (forces.turbulence > 0.0F) {
    motion = stir(motion, forces, present_age(plan, group), group.airtime, pace);
  }
  if (forces.bounces != 0U) {
    motion = along_ground(motion, group.motion, ground_under(plan, group));
  }
  group.motion = motion;
}

inline void arrive(const Plan& plan, Group& group) {
  const ParticleGuide& guide = plan.extras.guide;
  const Floats delay = guide.arrive_delay * group.life;
  group.motion = arrive_at(group.motion, goal_of(plan, group), guide.arrive_power,
                           group.age - delay, group.life - delay);
}

}  // namespace cantrip::CANTRIP_LANES
