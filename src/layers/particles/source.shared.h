// Where a particle is born, and how it sets out.
#ifndef CANTRIP_LAYERS_PARTICLES_SOURCE_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_SOURCE_SHARED_H

#include "core/hash.shared.h"
#include "layers/particles/motion.shared.h"

CANTRIP_SHARED_BEGIN

const float full_turn = 6.28318531F;

/// A particle lands on its edge, with its middle this share of its size above the ground.
const float resting_share = 0.25F;

// Every emitter is one of these figures. A point is a disc with no radius, and a ring is a disc
// with a hole.
const uint figure_disc = 0U;
const uint figure_sphere = 1U;
const uint figure_cone = 2U;
const uint figure_line = 3U;
const uint figure_surface = 4U;  ///< Of a mesh or a body, as a list of points.

/// An emitter at one moment: all that a particle reads at its birth.
struct EmitterSource {
  vec3 origin;
  float radius;  ///< Of a line, half its width. Of a surface, its scale.
  vec3 axis;
  float inner_radius;
  vec3 forward;  ///< At right angles to the axis.
  float line_length;
  vec3 direction;
  float spread;  ///< The half-angle, in radians.
  vec3 ground_normal;
  float clearance;  ///< How far the origin is above the ground.
  vec2 speed;
  vec2 outward;
  vec2 size;
  float height;
  float size_bias;  ///< The power to which the roll for size is raised.
  vec2 arc;         ///< The angle at which the figure starts, and the angle that it covers.
  vec2 tangent;
  vec3 carried;  ///< The velocity that particles inherit.
  float age;     ///< Of this moment. Only births by distance have it, and need it.
};

/// A place to be born on a surface. Its Y is along the emitter's axis, and its Z is forward.
struct SurfaceSeat {
  vec3 position;
  float padding;
  vec3 normal;
  float more_padding;
};

CANTRIP_SHARED_FUNCTION EmitterSource blend_sources(EmitterSource from, EmitterSource to, float t) {
  EmitterSource source;
  source.origin = mix(from.origin, to.origin, t);
  source.radius = mix(from.radius, to.radius, t);
  source.axis = mix(from.axis, to.axis, t);
  source.inner_radius = mix(from.inner_radius, to.inner_radius, t);
  source.forward = mix(from.forward, to.forward, t);
  source.line_length = mix(from.line_length, to.line_length, t);
  source.direction = mix(from.direction, to.direction, t);
  source.spread = mix(from.spread, to.spread, t);
  source.ground_normal = normalize(mix(from.ground_normal, to.ground_normal, t));
  source.clearance = mix(from.clearance, to.clearance, t);
  source.speed = mix(from.speed, to.speed, t);
  source.outward = mix(from.outward, to.outward, t);
  source.size = mix(from.size, to.size, t);
  source.height = mix(from.height, to.height, t);
  source.size_bias = mix(from.size_bias, to.size_bias, t);
  source.arc = mix(from.arc, to.arc, t);
  source.tangent = mix(from.tangent, to.tangent, t);
  source.carried = mix(from.carried, to.carried, t);
  source.age = mix(from.age, to.age, t);
  return source;
}

/// From the key of one set of rolls to that of the next.
const uint roll_set_step = 0x9E3779B9U;

/// Four of a particle's rolls, each in [0, 1). They are the same at every age.
CANTRIP_SHARED_FUNCTION vec4 four_rolls(uint key, uint set) {
  const uint first = hash(key + set * roll_set_step);
  const uint second = hash(first);
  const vec4 halves = vec4(float(first >> 16U), float(first & 0xFFFFU), float(second >> 16U),
                           float(second & 0xFFFFU));
  return halves * (1.0F / 65536.0F);
}

const uint place_rolls = 1U;
const uint velocity_rolls = 2U;
const uint body_rolls = 3U;  ///< Size, swirl, spin and facing.
const uint look_rolls = 4U;
const uint picture_rolls = 5U;

/// 1 - cos(angle), up to half a turn. A GPU's cosine is too coarse near either end, where a narrow
/// jet or an even ball needs every digit.
CANTRIP_SHARED_FUNCTION float versine(float angle) {
  const float sine = sin(0.5F * min(angle, 0.5F * full_turn - angle));
  const float near_end = 2.0F * sine * sine;
  return angle < 0.25F * full_turn ? near_end : 2.0F - near_end;
}

/// Evenly over the directions within `half_angle` of `centre`. The basis is that of Duff et al.,
/// "Building an Orthonormal Basis, Revisited" (JCGT 2017).
CANTRIP_SHARED_FUNCTION vec3 direction_within(vec3 centre, float half_angle, float tilt_roll,
                                              float turn_roll) {
  const float side = centre.y < 0.0F ? -1.0F : 1.0F;
  const float a = -1.0F / (side + centre.y);
  const float b = centre.z * centre.x * a;
  const vec3 first = vec3(side * b, -side * centre.z, 1.0F + side * centre.z * centre.z * a);
  const vec3 second = vec3(side + centre.x * centre.x * a, -centre.x, b);

  const float drop = tilt_roll * versine(half_angle);
  const float across = sqrt(max(drop * (2.0F - drop), 0.0F));
  const float turn = full_turn * turn_roll;
  return centre * (1.0F - drop) + (first * cos(turn) + second * sin(turn)) * across;
}

/// A point of an emitter's figure.
struct Seat {
  vec3 offset;
  vec3 away;  ///< From the centre of a sphere, the axis of a disc or cone, or the middle of a line.
  vec3 onward;  ///< The way that the angle about the axis grows.
};

/// Evenly over the figure's area or volume.
CANTRIP_SHARED_FUNCTION Seat seat_in(uint figure, EmitterSource source, vec4 rolls) {
  const vec3 right = cross(source.axis, source.forward);
  const float angle = source.arc.x + source.arc.y * rolls.x;
  const vec3 radial = right * cos(angle) + source.forward * sin(angle);
  const vec3 lift = source.axis * (source.height * rolls.z);
  const float inner = source.inner_radius;
  const float outer = source.radius;

  Seat seat;
  seat.onward = cross(radial, source.axis);
  if (figure == figure_sphere) {
    const float up = 2.0F * rolls.z - 1.0F;
    const float cube = mix(inner * inner * inner, outer * outer * outer, rolls.y);
    seat.away = radial * sqrt(1.0F - up * up) + source.axis * up;
    seat.offset = seat.away * pow(max(cube, 1e-18F), 1.0F / 3.0F);
  } else if (figure == figure_line) {
    seat.away = right * (rolls.y < 0.5F ? -1.0F : 1.0F);
    seat.offset = source.forward * (source.line_length * (rolls.x - 0.5F)) +
                  right * (outer * (2.0F * rolls.y - 1.0F)) + lift;
  } else {
    seat.away = radial;
    seat.offset = radial * sqrt(mix(inner * inner, outer * outer, rolls.y)) + lift;
  }
  return seat;
}

CANTRIP_SHARED_FUNCTION Seat seat_on(SurfaceSeat surface, EmitterSource source) {
  const mat3 axes = mat3(cross(source.axis, source.forward), source.axis, source.forward);
  Seat seat;
  seat.offset = axes * surface.position * source.radius;
  seat.away = axes * surface.normal;
  seat.onward = vec3(0.0F);
  return seat;
}

/// From 0 for the smallest particles to 1 for the largest.
CANTRIP_SHARED_FUNCTION float size_roll(EmitterSource source, uint key) {
  return pow(max(four_rolls(key, body_rolls).x, 1e-6F), source.size_bias);
}

/// The width in metres that a particle is born with.
CANTRIP_SHARED_FUNCTION float size_at_birth(EmitterSource source, uint key) {
  return mix(source.size.x, source.size.y, size_roll(source, key));
}

CANTRIP_SHARED_FUNCTION Launch launch_from(uint figure, EmitterSource source, Seat seat,
                                           float swirl_jitter, uint key) {
  const vec4 place = four_rolls(key, place_rolls);
  const vec4 rolls = four_rolls(key, velocity_rolls);
  vec3 heading = direction_within(source.direction, source.spread, rolls.x, rolls.y);
  if (figure == figure_cone) {
    // Paths fan out from the axis and never cross, and the figure widens with them.
    const float tilt = source.spread * sqrt(place.y);
    heading = source.axis * cos(tilt) + seat.away * sin(tilt);
    seat.offset += (heading - source.axis) * (source.height * place.z);
  }

  Launch launch;
  launch.start.position = seat.offset;
  launch.start.velocity = heading * mix(source.speed.x, source.speed.y, rolls.z) +
                          seat.away * mix(source.outward.x, source.outward.y, rolls.w) +
                          seat.onward * mix(source.tangent.x, source.tangent.y, place.w) +
                          source.carried;
  launch.axis = source.axis;
  launch.swirl_share = 1.0F + swirl_jitter * (2.0F * four_rolls(key, body_rolls).y - 1.0F);
  launch.ground_normal = source.ground_normal;
  launch.ground_offset = source.clearance;
  return launch;
}

CANTRIP_SHARED_END

#endif
