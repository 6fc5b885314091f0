// What is done to each group of particles, from its slots to its records.
#pragma once

#include "layers/particles/lanes/lane_look.hpp"

namespace cantrip::CANTRIP_LANES {

/// A particle in each lane, or a point of a trail. The stages fill it in from the top down.
struct Group {
  Uints slot;
  Uints brood;
  Floats life;
  Floats age;          ///< Of the point, in a trail.
  Floats present_age;  ///< Of the particle.

  Uints key;
  FourRolls place;
  FourRolls velocity;
  FourRolls body;
  TwoRolls look;

  const Sources* source;
  Vectors away;
  Floats size_roll;
  Motions motion;  ///< From where the emitter was, until the record is placed.
  Floats airtime;

  Floats t;        ///< The share of its life that is gone.
  Floats radius;   ///< Within which no light is nearer.
  Floats opacity;  ///< What its form leaves of its alpha.
};

/// A job, with what follows from it for all of its particles.
struct Plan {
  const PackingJob& job;
  const ParticleEmitter& emitter;
  const ParticleExtras& extras;
  bool is_ribbon;
  bool is_still;  ///< All were born of one source.
  bool has_tangent;
  bool has_size_bias;
  Rises<float> size;  ///< Over a life, or along a ribbon, as is the erosion.
  Rises<float> erosion;
  Rises<vec4> gradient;
  Rises<vec4> emissive;
  Rises<vec4> trail_gradient;
};

inline void roll_key(const Plan& plan, Group& group) {
  group.key = hash(plan.emitter.seed + hash(plan.emitter.first_index + group.slot));
}

inline void roll_dice(const Plan& /*plan*/, Group& group) {
  group.place = four_rolls(two_rolls(group.key, place_rolls));
  group.velocity = four_rolls(two_rolls(group.key, velocity_rolls));
  group.body = four_rolls(two_rolls(group.key, body_rolls));
  group.look = two_rolls(group.key, look_rolls);
}

/// Its age, its size and its place at birth. The velocity is all but that along its heading.
inline void take_seat(const Plan& plan, Group& group) {
  const ParticleEmitter& emitter = plan.emitter;
  const Sources& source = *group.source;
  const Floats later_births = to_floats(emitter.slots - 1U - group.slot);
  group.present_age = plan.extras.guide.is_dated != 0U
                          ? source.age
                          : emitter.youngest_age + emitter.interval * later_births;
  if (!plan.is_ribbon) {
    group.age = group.present_age;
  }
  const Floats roll = group.body.x();
  group.size_roll = plan.has_size_bias ? pow(max(roll, 1e-6F), source.size_bias) : roll;

  const Seats seats = plan.extras.guide.seat_count > 0U
                          ? seats_on(plan.job.listed, source, group.slot, group.brood)
                          : seats_in(emitter.figure, source, group.place);
  Vectors velocity = seats.away * source.outward.at(group.velocity.w()) + source.carried;
  if (plan.has_tangent) {
    velocity = velocity + cross(seats.radial, source.axis) * source.tangent.at(group.place.w());
  }
  group.away = seats.away;
  group.motion = {seats.offset, velocity};
}

inline void set_out(const Plan& plan, Group& group) {
  const Sources& source = *group.source;
  Motions& start = group.motion;
  const Floats speed = source.speed.at(group.velocity.z());
  if (plan.emitter.figure != figure_cone) {
    start.velocity = start.velocity + heading_from(source, group.velocity) * speed;
    return;
  }
  const Floats tilt = source.spread * sqrt(group.place.y());
  const Vectors heading = source.axis * cos(tilt) + group.away * sin(tilt);
  start.position = start.position + (heading - source.axis) * (source.height * group.place.z());
  start.velocity = start.velocity + heading * speed;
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
  group.motion = coast(group.motion, each(forces.gravity), each(forces.drag), group.age);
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
  const Floats pace = group.airtime < group.age ? Floats{} : each(1.0F);
  Motions motion = group.motion;
  if (swirls(forces)) {
    const Floats share = 1.0F + plan.emitter.swirl_jitter * (2.0F * group.body.y() - 1.0F);
    motion = swirl_about_axis(motion, group.source->axis, forces.swirl * share, forces,
                              group.airtime, pace);
  }
  if (forces.turbulence > 0.0F) {
    motion = stir(motion, forces, group.present_age, group.airtime, pace);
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

// The rows of a PackedParticle.
inline constexpr uint position_row = 0;
inline constexpr uint color_row = 1;
inline constexpr uint axis_row = 2;
inline constexpr uint height_row = 3;

inline void enter_local_space(Group& group) {
  group.motion.position = group.motion.position + group.source->origin;
  group.t = saturate(group.age / group.life);
}

inline Floats stretch_time(const Appearance& appearance, Floats age) {
  return min(2.0F * age, appearance.stretch);
}

inline Floats frame_in_sheet(const Dress& dress, Floats own_frame) {
  const Floats frame = dress.frame + own_frame;
  return frame - dress.frame_count * floor(frame / dress.frame_count);
}

inline Floats erosion_at(const Plan& plan, Floats t) {
  const float dissolve = plan.job.dress.dissolve;
  return dissolve + (1.0F - dissolve) * curve_at(plan.erosion, t);
}

/// Each of the three that follow writes all of a record but its colour.
inline void place_shape(const Plan& plan, Group& group, PackedParticle* records) {
  const Appearance& appearance = plan.emitter.appearance;
  enter_local_space(group);
  Floats size = max(size_at_birth(group) * curve_at(plan.size, group.t), 0.0F);
  group.opacity = each(1.0F);
  if (appearance.swell != 0.0F) {
    const Floats spread = swelling(appearance, group.t);
    size *= spread;
    group.opacity = 1.0F / (spread * spread);
  }
  group.radius = 0.5F * size;

  Vectors position = group.motion.position;
  Vectors axis = group.motion.velocity;
  Floats width = size;
  Floats angle{};
  Floats stretch{};
  if (appearance.shape == shape_streak) {
    width *= streak_slimness;
    stretch = stretch_time(appearance, group.age);
  } else if (appearance.shape == shape_flame) {
    axis = normalize({axis.x, abs(axis.y) + appearance.updraft, axis.z});
    position = position + axis * (0.5F * size * appearance.aspect * flame_lift);
    stretch = size * (appearance.aspect - 1.0F);
  } else {
    angle = angle_now(appearance, group.airtime, group.body);
    if (appearance.tumble > 0.0F) {
      width *= tumbled_width(appearance, group.airtime, group.body);
    }
  }
  const Floats variant = to_floats((group.key >> 8U) % shape_variants);
  store_row(records, position_row, position, width);
  store_row(records, axis_row, axis, angle);
  store_row(records, height_row, {size, stretch, variant}, curve_at(plan.erosion, group.t));
}

inline void place_sprite(const Plan& plan, Group& group, PackedParticle* records) {
  const Appearance& appearance = plan.emitter.appearance;
  const ParticleForm form = plan.job.dress.batch.form;
  enter_local_space(group);
  const Floats width = max(size_at_birth(group) * curve_at(plan.size, group.t), 0.0F);
  const Floats height = width * plan.extras.picture.height;
  const Floats frame = frame_shown(plan.extras.picture, group.key, group.age, group.life);
  group.radius = 0.5F * max(width, height);
  group.opacity = frame < 0.0F ? Floats{} : each(1.0F);

  const Floats angle =
      form == ParticleForm::billboard ? angle_now(appearance, group.airtime, group.body) : Floats{};
  const Floats stretch =
      form == ParticleForm::stretched ? stretch_time(appearance, group.age) : Floats{};
  store_row(records, position_row, group.motion.position, width);
  store_row(records, axis_row,
            form == ParticleForm::upright ? group.source->axis : group.motion.velocity, angle);
  store_row(records, height_row,
            {height, stretch, frame_in_sheet(plan.job.dress, max(frame, 0.0F))},
            erosion_at(plan, group.t));
}

inline Floats share_of_trail(const Plan& plan, const Group& group) {
  return saturate((group.present_age - group.age) / plan.extras.trail.seconds);
}

inline void place_trail_point(const Plan& plan, Group& group, PackedParticle* records) {
  enter_local_space(group);
  const Floats share = share_of_trail(plan, group);
  const Floats width =
      between(plan.extras.trail.width, group.size_roll) * curve_at(plan.size, share);
  group.radius = Floats{};
  group.opacity = each(1.0F);
  store_row(records, position_row, group.motion.position, max(width, 0.0F));
  store_row(records, axis_row, group.motion.velocity, Floats{});
  store_row(records, height_row, {share, Floats{}, frame_in_sheet(plan.job.dress, Floats{})},
            erosion_at(plan, share));
}

/// Before its brightness, its light and its fades.
inline Colors own_color(const Plan& plan, const Group& group) {
  const Appearance& appearance = plan.emitter.appearance;
  const Colors color = gradient_at(plan.gradient, group.t);
  if (plan.is_ribbon) {
    const Colors along = gradient_at(plan.trail_gradient, share_of_trail(plan, group));
    const bool is_tinted = plan.extras.trail.is_tinted != 0U;
    return is_tinted ? Colors{color.rgb * along.rgb, color.alpha * along.alpha} : along;
  }
  if (plan.job.dress.is_coated || appearance.lit != 0U) {
    return color;
  }
  const Vectors edge = appearance.edge_lag != 0.0F
                           ? gradient_at(plan.gradient, group.t + appearance.edge_lag).rgb
                           : color.rgb;
  return {edge * (1.0F - core_share) + color.rgb * (appearance.core * core_share), color.alpha};
}

inline void paint(const Plan& plan, Group& group, PackedParticle* records) {
  const Appearance& appearance = plan.emitter.appearance;
  const Colors color = own_color(plan, group);
  const Floats opacity = color.alpha * group.opacity * fade_of(appearance, group.age, group.life);
  Vectors light =
      color.rgb * (appearance.intensity * (1.0F - appearance.variation * group.look.first()));
  if (appearance.lit != 0U) {
    const Colors emissive = gradient_at(plan.emissive, group.t);
    light = light * mean_light_on(plan.job.lighting, group.motion.position, group.radius) +
            emissive.rgb * (emissive.alpha * appearance.emissive_intensity);
  }
  Floats strength = opacity;
  if (appearance.flicker != 0.0F) {
    strength *= flicker_of(appearance, group.age, four_rolls(group.look));
  }
  store_row(records, color_row, light * strength, opacity * plan.job.dress.cover);
}

}  // namespace cantrip::CANTRIP_LANES
