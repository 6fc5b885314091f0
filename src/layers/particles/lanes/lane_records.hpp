// The stages that write a group's records: pack_scalar.cpp, in lanes.
#pragma once

#include "layers/particles/lanes/lane_flight.hpp"

namespace cantrip::CANTRIP_LANES {

// The rows of a PackedParticle.
inline constexpr uint position_row = 0;
inline constexpr uint color_row = 1;
inline constexpr uint axis_row = 2;
inline constexpr uint height_row = 3;

/// The records are far from the cache, so they are sent for well before they are written.
inline void fetch_records(const Plan& /*plan*/, Group& group) {
#pragma GCC unroll 16
  for (uint lane = 0; lane < lane_count; ++lane) {
    __builtin_prefetch(group.records + lane, 1);
  }
}

inline Vectors local_position(const Group& group) {
  return group.motion.position + group.source->origin;
}

inline Floats angle_now(const Plan& plan, const Group& group) {
  return plan.angle.at(group.body.w()) + plan.spin.at(group.body.z()) * group.airtime;
}

inline Floats stretch_time(const Plan& plan, const Group& group) {
  return min(2.0F * group.age, plan.emitter.appearance.stretch);
}

inline Floats share_of_trail(const Plan& plan, const Group& group) {
  return saturate((present_age(plan, group) - group.age) / plan.extras.trail.seconds);
}

inline void grow(const Plan& plan, Group& group) {
  group.size = max(size_at_birth(group) * curve_at(plan.size, group.t), 0.0F);
}

inline void swell(const Plan& plan, Group& group) {
  const Floats spread = swelling(plan.emitter.appearance, group.t);
  group.size = group.size * spread;
  group.opacity = group.opacity / (spread * spread);
}

/// The last row of a built-in shape.
inline void store_height(const Plan& plan, const Group& group, const Floats& stretch) {
  const Floats variant = to_floats((group.key >> 8U) & (shape_variants - 1U));
  store_row(group.records, height_row, {group.size, stretch, variant},
            curve_at(plan.erosion, group.t));
}

// Each of the stages that place writes all of a record but its colour.

inline void place_round_shape(const Plan& plan, Group& group) {
  store_row(group.records, position_row, local_position(group), group.size);
  store_row(group.records, axis_row, group.motion.velocity, angle_now(plan, group));
  store_height(plan, group, 0.0F);
}

inline void place_tumbling_shape(const Plan& plan, Group& group) {
  const Floats width = tumbled_width(plan.emitter.appearance, group.airtime, group.body);
  store_row(group.records, position_row, local_position(group), group.size * width);
  store_row(group.records, axis_row, group.motion.velocity, angle_now(plan, group));
  store_height(plan, group, 0.0F);
}

inline void place_streak(const Plan& plan, Group& group) {
  store_row(group.records, position_row, local_position(group), group.size * streak_slimness);
  store_row(group.records, axis_row, group.motion.velocity, 0.0F);
  store_height(plan, group, stretch_time(plan, group));
}

inline void place_flame(const Plan& plan, Group& group) {
  const Appearance& appearance = plan.emitter.appearance;
  const Vectors& drift = group.motion.velocity;
  const Vectors heading = normalize({drift.x, abs(drift.y) + appearance.updraft, drift.z});
  const Vectors lift = heading * (group.size * (0.5F * appearance.aspect * flame_lift));
  store_row(group.records, position_row, local_position(group) + lift, group.size);
  store_row(group.records, axis_row, heading, 0.0F);
  store_height(plan, group, group.size * (appearance.aspect - 1.0F));
}

/// The last row of anything that wears the material.
inline void store_coated_height(const Dress& dress, const Group& group, const Floats& height,
                                const Floats& stretch, const Floats& own_frame,
                                const Floats& erosion) {
  const Floats frame = dress.frame + own_frame;
  store_row(group.records, height_row,
            {height, stretch, frame - dress.frame_count * floor(frame / dress.frame_count)},
            dress.dissolve + (1.0F - dress.dissolve) * erosion);
}

inline void place_sprite(const Plan& plan, Group& group) {
  const ParticleForm form = plan.job.dress.batch.form;
  const Floats height = group.size * plan.extras.picture.height;
  const Floats frame = frame_shown(plan.extras.picture, group.key, group.age, group.life);
  const Floats angle = form == ParticleForm::billboard ? angle_now(plan, group) : 0.0F;
  const Floats stretch = form == ParticleForm::stretched ? stretch_time(plan, group) : 0.0F;
  store_row(group.records, position_row, local_position(group), group.size);
  store_row(group.records, axis_row,
            form == ParticleForm::upright ? group.source->axis : group.motion.velocity, angle);
  store_coated_height(plan.job.dress, group, height, stretch, max(frame, 0.0F),
                      curve_at(plan.erosion, group.t));
  group.size = max(group.size, height);
  group.opacity = select(frame < 0.0F, 0.0F, group.opacity);
}

inline void place_trail_point(const Plan& plan, Group& group) {
  const Floats share = share_of_trail(plan, group);
  const Floats width =
      ranges_of(plan.extras.trail.width).at(group.size_roll) * curve_at(plan.size, share);
  store_row(group.records, position_row, local_position(group), max(width, 0.0F));
  store_row(group.records, axis_row, group.motion.velocity, 0.0F);
  store_coated_height(plan.job.dress, group, share, 0.0F, 0.0F, curve_at(plan.erosion, share));
  group.size = 0.0F;
}

inline void tint(const Plan& plan, Group& group) {
  const Colors color = gradient_at(plan.block_gradient, group.t);
  group.color = {color.rgb * plan.brightness.at(group.look.first()), color.alpha};
}

inline void tint_trail(const Plan& plan, Group& group) {
  Colors color = gradient_at(plan.trail_gradient, share_of_trail(plan, group));
  if (plan.extras.trail.is_tinted != 0U) {
    const Colors inherited = gradient_at(plan.block_gradient, group.t);
    color = {color.rgb * inherited.rgb, color.alpha * inherited.alpha};
  }
  group.color = {color.rgb * plan.brightness.at(group.look.first()), color.alpha};
}

/// No light is nearer than half of the group's `size`.
inline void light(const Plan& plan, Group& group) {
  const Vectors arriving =
      mean_light_on(plan.job.lighting, local_position(group), 0.5F * group.size);
  const Colors emissive = gradient_at(plan.emissive, group.t);
  group.color.rgb = group.color.rgb * arriving +
                    emissive.rgb * (emissive.alpha * plan.emitter.appearance.emissive_intensity);
}

inline void flicker(const Plan& plan, Group& group) {
  group.color.rgb =
      group.color.rgb * flicker_of(plan.emitter.appearance, group.age, four_rolls(group.look));
}

inline void store_color(const Plan& plan, Group& group) {
  const Floats opacity = group.color.alpha * group.opacity;
  store_row(group.records, color_row, group.color.rgb * opacity, opacity * plan.job.dress.cover);
}

}  // namespace cantrip::CANTRIP_LANES
