// Where a particle is at any age, in closed form. docs/particles.md derives each term.
#ifndef CANTRIP_LAYERS_PARTICLES_MOTION_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_MOTION_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip {
using glm::clamp;
using glm::max;
using glm::min;
using glm::mix;
using std::cos;
using std::exp;
using std::floor;
using std::pow;
using std::sin;
using std::sqrt;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

/// A particle comes to rest the fifth time that it lands.
const int max_landings = 5;
/// Less than this above the ground, in metres, or away from it, in metres a second, is nothing.
const float ground_rounding = 5e-5F;
/// The drag, per second, on a particle that slides with a friction of 1.
const float sliding_drag = 20.0F;
/// Turbulence takes about this many seconds to take hold of a new particle.
const float turbulence_onset = 0.3F;
/// How far the waves of the eddies are bent, in radians, and how closely beside their own length.
const float eddy_bend = 1.4F;
const float eddy_bend_scale = 0.73F;
/// The second octave of eddies, against the first.
const float fine_eddy_scale = 2.3F;
const float fine_eddy_weight = 0.4F;

/// What acts on every particle of an emitter.
struct Forces {
  vec3 gravity;
  float drag;
  float swirl;     ///< Radians a second about the emitter's axis.
  float pull;      ///< The rate at which distance from the axis decays.
  float widening;  ///< The share of that distance that is added each second.
  uint bounces;    ///< 1 if particles meet the ground.
  float restitution;
  float friction;
  float turbulence;  ///< Metres a second.
  float eddy_scale;  ///< Radians a metre.
  float eddy_rate;   ///< Radians a second.
  float eddy_phase;  ///< Now, wrapped to one turn.
  vec2 eddy_offset;  ///< Gives each emitter eddies of its own.
};

/// Positions are measured from where the emitter was at the particle's birth.
struct Motion {
  vec3 position;
  vec3 velocity;
};

/// How one particle sets out.
struct Launch {
  Motion start;
  vec3 axis;
  float swirl_share;  ///< Its own multiple of the swirl.
  vec3 ground_normal;
  float ground_offset;  ///< The height of a point is dot(ground_normal, point) + ground_offset.
};

struct Flight {
  Motion motion;
  float airtime;  ///< The age, or the age at which it came to rest.
};

/// Solves dv/dt = gravity - drag v.
CANTRIP_SHARED_FUNCTION Motion coast(Motion from, vec3 gravity, float drag, float time) {
  // The exact terms cancel as drag goes to 0, so their series takes over there.
  const float x = drag * time;
  const float series = 0.5F - x * (1.0F / 6.0F - x * (1.0F / 24.0F - x * (1.0F / 120.0F)));
  const bool slight = x < 0.2F;
  const float safe_x = max(x, 0.2F);
  const float decay = exp(-x);
  const float carry = slight ? 1.0F - x * series : (1.0F - decay) / safe_x;
  const float fall = slight ? series : (1.0F - carry) / safe_x;

  Motion to;
  to.position = from.position + (from.velocity * carry + gravity * (fall * time)) * time;
  to.velocity = from.velocity * decay + gravity * (carry * time);
  return to;
}

CANTRIP_SHARED_FUNCTION float height_above_ground(Launch launch, vec3 point) {
  return dot(launch.ground_normal, point) + launch.ground_offset;
}

/// A rebound leaves a little rounding in a height and in a climb. Newton's method would make a
/// whole hop of it, and another on each device.
CANTRIP_SHARED_FUNCTION float without_rounding(float value) {
  return max(value, -value) < ground_rounding ? 0.0F : value;
}

/// How long a particle takes to reach the ground, or a very long time if it never does.
CANTRIP_SHARED_FUNCTION float time_to_land(Launch launch, Motion from, Forces forces) {
  const float never = 1e6F;
  const float tiny = 1e-6F;
  const float start = without_rounding(height_above_ground(launch, from.position));
  const float height = max(start, 0.0F);
  const float climb = without_rounding(dot(launch.ground_normal, from.velocity));
  const float weight = -dot(launch.ground_normal, forces.gravity);

  // The answer without drag, in whichever form does not cancel, starts Newton's method.
  const float impact_speed = sqrt(max(climb * climb + 2.0F * weight * height, 0.0F));
  float time = climb < 0.0F ? 2.0F * height / (impact_speed - climb)
                            : (climb + impact_speed) / max(weight, tiny);
  float miss = 0.0F;
  from.position = vec3(0.0F);
  for (int iteration = 0; iteration < 4; ++iteration) {
    const Motion there = coast(from, forces.gravity, forces.drag, min(time, never));
    miss = start + dot(launch.ground_normal, there.position);
    time = max(time - miss / min(dot(launch.ground_normal, there.velocity), -tiny), 0.0F);
  }
  // Only what gravity presses down is sure to land. Anything else may stop short, or turn away.
  const bool lands = weight > tiny || (climb < 0.0F && miss < 0.05F * height + 1e-4F);
  return lands ? min(time, never) : never;
}

/// The last two rebounds die away, so that even a lively particle settles and does not just stop.
CANTRIP_SHARED_FUNCTION float restitution_at(Forces forces, int landing) {
  return forces.restitution * min(0.5F * float(max_landings - 1 - landing), 1.0F);
}

/// How a particle that has just come down leaves the ground.
CANTRIP_SHARED_FUNCTION Motion rebound(Motion motion, Launch launch, Forces forces, int landing) {
  const vec3 normal = launch.ground_normal;
  const vec3 inward = normal * dot(normal, motion.velocity);
  motion.position -= normal * height_above_ground(launch, motion.position);
  motion.velocity = (motion.velocity - inward) * (1.0F - forces.friction) -
                    inward * restitution_at(forces, landing);
  return motion;
}

/// The `remaining` seconds after so many landings: part of a hop, or a slide.
CANTRIP_SHARED_FUNCTION Flight last_stretch(Motion motion, Forces forces, int landings, float age,
                                            float remaining) {
  const bool resting = landings == max_landings;
  const float drag = forces.drag + (resting ? sliding_drag * forces.friction : 0.0F);
  Flight flight;
  flight.motion = coast(motion, resting ? vec3(0.0F) : forces.gravity, drag, remaining);
  flight.airtime = resting ? age - remaining : age;
  return flight;
}

/// Gravity and drag, from hop to hop, and then a slide to a halt.
CANTRIP_SHARED_FUNCTION Flight fly(Launch launch, Forces forces, float age) {
  Motion motion = launch.start;
  float remaining = age;
  int landing = 0;
  while (forces.bounces != 0U && landing < max_landings) {
    const float hop = time_to_land(launch, motion, forces);
    if (hop > remaining) {
      break;
    }
    motion = rebound(coast(motion, forces.gravity, forces.drag, hop), launch, forces, landing);
    remaining -= hop;
    ++landing;
  }
  return last_stretch(motion, forces, landing, age, remaining);
}

/// Turns a path about the emitter's axis, and scales its distance from that axis.
/// `pace` is the rate at which `time` passes.
CANTRIP_SHARED_FUNCTION Motion swirl_about_axis(Motion path, Launch launch, Forces forces,
                                                float time, float pace) {
  const vec3 axis = launch.axis;
  const vec3 radial = path.position - axis * dot(axis, path.position);
  const vec3 drift = path.velocity - axis * dot(axis, path.velocity);

  const float turn_rate = forces.swirl * launch.swirl_share;
  const float cosine = cos(turn_rate * time);
  const float sine = sin(turn_rate * time);
  const vec3 turned = radial * cosine + cross(axis, radial) * sine;
  const vec3 turned_drift = drift * cosine + cross(axis, drift) * sine;

  const float decay = exp(-forces.pull * time);
  const float scale = decay + forces.widening * time;
  const float growth = forces.widening - forces.pull * decay;

  Motion result;
  result.position = path.position - radial + turned * scale;
  result.velocity = path.velocity - drift + turned_drift * scale +
                    (turned * growth + cross(axis, turned) * (turn_rate * scale)) * pace;
  return result;
}

CANTRIP_SHARED_FUNCTION vec3 next_axes(vec3 value) {
  return vec3(value.y, value.z, value.x);
}

/// One octave of eddies, and its rate of change along a path: an Arnold-Beltrami-Childress flow
/// with its waves bent. No component depends on its own coordinate, so the divergence is zero.
CANTRIP_SHARED_FUNCTION Motion eddy_octave(vec3 point, vec3 velocity, float phase, float rate) {
  const vec3 inner = next_axes(next_axes(point)) * eddy_bend_scale - phase;
  const vec3 inner_rate = next_axes(next_axes(velocity)) * eddy_bend_scale - rate;
  const vec3 outer = next_axes(point) + sin(inner) * eddy_bend + phase;
  const vec3 outer_rate = next_axes(velocity) + cos(inner) * inner_rate * eddy_bend + rate;

  Motion eddy;
  eddy.position = sin(outer);
  eddy.velocity = cos(outer) * outer_rate;
  return eddy;
}

/// Two octaves. The finer is seen in a mirror, which hides the axes and adds no divergence.
CANTRIP_SHARED_FUNCTION Motion eddies(vec3 point, vec3 velocity, float phase, float rate) {
  const vec3 mirror = vec3(2.0F, 3.0F, 6.0F) / 7.0F;
  const Motion fine =
      eddy_octave(reflect(point, mirror) * fine_eddy_scale,
                  reflect(velocity, mirror) * fine_eddy_scale, 2.0F * phase, 2.0F * rate);
  Motion sum = eddy_octave(point, velocity, phase, rate);
  sum.position += reflect(fine.position, mirror) * fine_eddy_weight;
  sum.velocity += reflect(fine.velocity, mirror) * fine_eddy_weight;
  return sum;
}

/// Displaces a path by the eddies, more as it ages. The eddies that a particle meets are set by its
/// birth and its airtime equally, so even particles that share one path wander apart.
CANTRIP_SHARED_FUNCTION Motion stir(Motion path, Forces forces, float age, float time, float pace) {
  const float phase = forces.eddy_phase - forces.eddy_rate * (age - 0.5F * time);
  const vec3 offset = vec3(forces.eddy_offset.x, 0.0F, forces.eddy_offset.y);
  const Motion eddy =
      eddies(path.position * forces.eddy_scale + offset, path.velocity * forces.eddy_scale, phase,
             0.5F * forces.eddy_rate * pace);

  const float hold = time / (time + turbulence_onset);
  const float reach = forces.turbulence * time * hold;
  const float growth = forces.turbulence * hold * (2.0F - hold) * pace;

  Motion result;
  result.position = path.position + eddy.position * reach;
  result.velocity = path.velocity + eddy.velocity * reach + eddy.position * growth;
  return result;
}

/// Adds the swirl and the eddies to a flight.
CANTRIP_SHARED_FUNCTION Flight disturbed(Flight flight, Launch launch, Forces forces, float age) {
  const float pace = flight.airtime < age ? 0.0F : 1.0F;
  const float height = height_above_ground(launch, flight.motion.position);
  Motion motion = swirl_about_axis(flight.motion, launch, forces, flight.airtime, pace);
  if (forces.turbulence > 0.0F) {
    motion = stir(motion, forces, age, flight.airtime, pace);
  }
  if (forces.bounces != 0U) {
    // Swirl and eddies act along the ground only, so they neither bury a particle nor let it hover.
    const vec3 normal = launch.ground_normal;
    motion.position += normal * (max(height, 0.0F) - height_above_ground(launch, motion.position));
    motion.velocity += normal * dot(normal, flight.motion.velocity - motion.velocity);
  }
  flight.motion = motion;
  return flight;
}

/// Everything together. The velocity is the true derivative of the position.
CANTRIP_SHARED_FUNCTION Flight flight_at(Launch launch, Forces forces, float age) {
  return disturbed(fly(launch, forces, age), launch, forces, age);
}

CANTRIP_SHARED_END

#endif
