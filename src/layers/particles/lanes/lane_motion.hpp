// motion.shared.h and attraction.shared.h, in lanes.
#pragma once

#include "layers/particles/lanes/lane_math.hpp"

namespace cantrip::CANTRIP_LANES {

struct Motions {
  Vectors position;
  Vectors velocity;
};

/// The ground that each particle's middle comes down on.
struct GroundPlanes {
  Vectors normal;
  Floats offset;

  Floats height_of(const Vectors& point) const { return dot(normal, point) + offset; }
};

/// The three terms of a coast: with x for drag times time, `decay` is exp(-x), `carry` is
/// (1 - decay) / x, and `fall` is (1 - carry) / x.
inline Motions coasted(const Motions& from, const Vectors& gravity, const Floats& time,
                       const Floats& decay, const Floats& carry, const Floats& fall) {
  return {from.position + from.velocity * (carry * time) + gravity * (fall * time * time),
          from.velocity * decay + gravity * (carry * time)};
}

inline Motions coast(const Motions& from, const Vectors& gravity, const Floats& drag,
                     const Floats& time) {
  const Floats x = drag * time;
  const Floats series = polynomial(x, 0.5F, -1.0F / 6.0F, 1.0F / 24.0F, -1.0F / 120.0F);
  const Mask slight = x < 0.2F;
  const Floats over_x = 1.0F / max(x, 0.2F);
  const Floats decay = exp(-x);
  const Floats carry = select(slight, 1.0F - x * series, (1.0F - decay) * over_x);
  return coasted(from, gravity, time, decay, carry,
                 select(slight, series, (1.0F - carry) * over_x));
}

/// While drag times time is below this, one polynomial gives all three terms to within 1e-6.
inline constexpr float most_mild_drag = 3.0F;

inline Motions coast_mildly(const Motions& from, const Vectors& gravity, const Floats& drag,
                            const Floats& time) {
  const Floats x = drag * time;
  const Floats fall =
      polynomial(x, 0.49999998F, -0.166665832F, 0.041660758F, -0.00831721266F, 0.00136695232F,
                 -0.000181787056F, 1.74764089e-05F, -8.77752777e-07F);
  const Floats carry = 1.0F - x * fall;
  return coasted(from, gravity, time, 1.0F - x * carry, carry, fall);
}

inline Floats without_rounding(const Floats& value) {
  return select(abs(value) < ground_rounding, 0.0F, value);
}

inline Floats time_to_land(const GroundPlanes& ground, const Motions& from, const Forces& forces) {
  constexpr float never = 1e6F;
  constexpr float tiny = 1e-6F;
  const Vectors gravity = each(forces.gravity);
  const Floats start = without_rounding(ground.height_of(from.position));
  const Floats height = max(start, 0.0F);
  const Floats climb = without_rounding(dot(ground.normal, from.velocity));
  const Floats weight = -dot(ground.normal, gravity);

  const Floats impact_speed = sqrt(max(climb * climb + 2.0F * weight * height, 0.0F));
  Floats time = select(climb < 0.0F, 2.0F * height / (impact_speed - climb),
                       (climb + impact_speed) / max(weight, tiny));
  Floats miss = 0.0F;
  for (int iteration = 0; iteration < 4; ++iteration) {
    const Motions there =
        coast({each(vec3(0.0F)), from.velocity}, gravity, forces.drag, min(time, never));
    miss = start + dot(ground.normal, there.position);
    time = max(time - miss / min(dot(ground.normal, there.velocity), -tiny), 0.0F);
  }
  const Mask lands = (weight > tiny) | ((climb < 0.0F) & (miss < 0.05F * height + 1e-4F));
  return select(lands, min(time, never), never);
}

inline Motions rebound(const Motions& motion, const GroundPlanes& ground, const Forces& forces,
                       int landing) {
  const Vectors inward = ground.normal * dot(ground.normal, motion.velocity);
  return {motion.position - ground.normal * ground.height_of(motion.position),
          (motion.velocity - inward) * (1.0F - forces.friction) -
              inward * restitution_at(forces, landing)};
}

/// As `fly`. The lanes hop together, until none has another landing within its age.
inline Motions bounce(const Motions& start, const GroundPlanes& ground, const Forces& forces,
                      const Floats& age, Floats& airtime) {
  const Vectors gravity = each(forces.gravity);
  Motions motion = start;
  Floats remaining = age;
  Mask has_landed = -1;
  for (int landing = 0; landing < max_landings; ++landing) {
    const Floats hop = time_to_land(ground, motion, forces);
    has_landed = has_landed & (hop <= remaining);
    if (bits_of(has_landed) == 0) {
      break;
    }
    const Motions next = rebound(coast(motion, gravity, forces.drag, hop), ground, forces, landing);
    motion.position = select(has_landed, next.position, motion.position);
    motion.velocity = select(has_landed, next.velocity, motion.velocity);
    remaining = select(has_landed, remaining - hop, remaining);
  }
  const Mask resting = has_landed;
  const Floats drag = forces.drag + select(resting, sliding_drag * forces.friction, 0.0F);
  airtime = select(resting, age - remaining, age);
  return coast(motion, select(resting, each(vec3(0.0F)), gravity), drag, remaining);
}

inline Motions swirl_about_axis(const Motions& path, const Vectors& axis, const Floats& turn_rate,
                                const Forces& forces, const Floats& time, const Floats& pace) {
  const Vectors radial = path.position - axis * dot(axis, path.position);
  const Vectors drift = path.velocity - axis * dot(axis, path.velocity);

  const Floats cosine = cos(turn_rate * time);
  const Floats sine = sin(turn_rate * time);
  const Vectors turned = radial * cosine + cross(axis, radial) * sine;
  const Vectors turned_drift = drift * cosine + cross(axis, drift) * sine;

  const Floats decay = exp(-forces.pull * time);
  const Floats scale = decay + forces.widening * time;
  const Floats growth = forces.widening - forces.pull * decay;
  return {path.position - radial + turned * scale,
          path.velocity - drift + turned_drift * scale +
              (turned * growth + cross(axis, turned) * (turn_rate * scale)) * pace};
}

inline Vectors next_axes(const Vectors& value) {
  return {value.y, value.z, value.x};
}

inline Vectors sin(const Vectors& angles) {
  return {sin(angles.x), sin(angles.y), sin(angles.z)};
}

inline Vectors cos(const Vectors& angles) {
  return {cos(angles.x), cos(angles.y), cos(angles.z)};
}

inline Motions eddy_octave(const Vectors& point, const Vectors& velocity, const Floats& phase,
                           const Floats& rate) {
  const Vectors inner = next_axes(next_axes(point)) * eddy_bend_scale + -phase;
  const Vectors inner_rate = next_axes(next_axes(velocity)) * eddy_bend_scale + -rate;
  const Vectors outer = next_axes(point) + sin(inner) * eddy_bend + phase;
  const Vectors outer_rate = next_axes(velocity) + cos(inner) * inner_rate * eddy_bend + rate;
  return {sin(outer), cos(outer) * outer_rate};
}

inline Vectors mirrored(const Vectors& vector) {
  const Vectors mirror{2.0F / 7.0F, 3.0F / 7.0F, 6.0F / 7.0F};
  return vector - mirror * (2.0F * dot(mirror, vector));
}

inline Motions eddies(const Vectors& point, const Vectors& velocity, const Floats& phase,
                      const Floats& rate) {
  const Motions fine = eddy_octave(mirrored(point) * fine_eddy_scale,
                                   mirrored(velocity) * fine_eddy_scale, 2.0F * phase, 2.0F * rate);
  const Motions coarse = eddy_octave(point, velocity, phase, rate);
  return {coarse.position + mirrored(fine.position) * fine_eddy_weight,
          coarse.velocity + mirrored(fine.velocity) * fine_eddy_weight};
}

/// `age` is the particle's present one, even for a point of its trail.
inline Motions stir(const Motions& path, const Forces& forces, const Floats& age,
                    const Floats& time, const Floats& pace) {
  const Floats phase = forces.eddy_phase - forces.eddy_rate * (age - 0.5F * time);
  const Vectors offset{forces.eddy_offset.x, 0.0F, forces.eddy_offset.y};
  const Motions eddy =
      eddies(path.position * forces.eddy_scale + offset, path.velocity * forces.eddy_scale, phase,
             0.5F * forces.eddy_rate * pace);

  const Floats hold = time / (time + turbulence_onset);
  const Floats reach = forces.turbulence * time * hold;
  const Floats growth = forces.turbulence * hold * (2.0F - hold) * pace;
  return {path.position + eddy.position * reach,
          path.velocity + eddy.velocity * reach + eddy.position * growth};
}

/// Keeps only what a disturbance did along the ground.
inline Motions along_ground(const Motions& disturbed, const Motions& flown,
                            const GroundPlanes& ground) {
  const Floats rise =
      max(ground.height_of(flown.position), 0.0F) - ground.height_of(disturbed.position);
  const Floats climb = dot(ground.normal, flown.velocity - disturbed.velocity);
  return {disturbed.position + ground.normal * rise, disturbed.velocity + ground.normal * climb};
}

struct SpringSwings {
  Floats even;
  Floats odd;
};

inline SpringSwings spring_swings(float stiffness, float half_drag, const Floats& time) {
  const float pitch_squared = stiffness - half_drag * half_drag;
  const float pitch = std::sqrt(std::abs(pitch_squared));
  const Floats decay = exp(-half_drag * time);
  SpringSwings far{cos(pitch * time) * decay, sin(pitch * time) / pitch * decay};
  if (pitch_squared < 0.0F) {
    const Floats slow = exp(-stiffness / (half_drag + pitch) * time);
    const Floats fast = exp(-(half_drag + pitch) * time);
    far = {0.5F * (slow + fast), 0.5F * (slow - fast) / pitch};
  }
  const Floats x = pitch_squared * time * time;
  const Mask is_near = abs(x) <= 0.01F;
  return {
      select(is_near, polynomial(x, 1.0F, -0.5F, 1.0F / 24.0F) * decay, far.even),
      select(is_near, time * polynomial(x, 1.0F, -1.0F / 6.0F, 1.0F / 120.0F) * decay, far.odd)};
}

inline Motions spring_toward(const Motions& from, const Vectors& goal, float stiffness,
                             const Forces& forces, const Floats& time) {
  const float half_drag = 0.5F * forces.drag;
  const SpringSwings swings = spring_swings(stiffness, half_drag, time);
  const Vectors push = each(forces.gravity) + (goal - from.position) * stiffness;
  const Floats yield = (1.0F - swings.even - half_drag * swings.odd) / stiffness;
  return {from.position + from.velocity * swings.odd + push * yield,
          from.velocity * (swings.even - half_drag * swings.odd) + push * swings.odd};
}

inline Motions arrive_at(const Motions& path, const Vectors& goal, float power, const Floats& time,
                         const Floats& span) {
  const Floats share = min(max(time / span, 1e-6F), 1.0F);
  const Floats weight = select(time > 0.0F, pow(share, power), 0.0F);
  const Vectors way = goal - path.position;
  return {path.position + way * weight,
          path.velocity * (1.0F - weight) + way * (weight * power / (share * span))};
}

}  // namespace cantrip::CANTRIP_LANES
