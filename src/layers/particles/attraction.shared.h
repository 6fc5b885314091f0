// Two ways for a point to draw particles to itself. docs/particles.md gives the maths.
#ifndef CANTRIP_LAYERS_PARTICLES_ATTRACTION_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_ATTRACTION_SHARED_H

#include "layers/particles/motion.shared.h"

CANTRIP_SHARED_BEGIN

/// The two free swings of a damped spring, exp(-h t) cos(q t) and exp(-h t) sin(q t) / q, where h
/// is half of the drag and q^2 = stiffness - h^2.
CANTRIP_SHARED_FUNCTION vec2 spring_swings(float stiffness, float half_drag, float time) {
  const float pitch_squared = stiffness - half_drag * half_drag;
  const float x = pitch_squared * time * time;
  const float decay = exp(-half_drag * time);
  if (x > 0.01F) {
    const float pitch = sqrt(pitch_squared);
    return vec2(cos(pitch * time), sin(pitch * time) / pitch) * decay;
  }
  if (x > -0.01F) {
    // Near critical damping, or near the start, both quotients would cancel.
    return vec2(1.0F - x * (0.5F - x / 24.0F), time * (1.0F - x * (1.0F / 6.0F - x / 120.0F))) *
           decay;
  }
  const float creep = sqrt(-pitch_squared);
  const float slow = exp(-stiffness / (half_drag + creep) * time);
  const float fast = exp(-(half_drag + creep) * time);
  return vec2(slow + fast, (slow - fast) / creep) * 0.5F;
}

/// Solves dv/dt = gravity - drag v + stiffness (goal - p).
CANTRIP_SHARED_FUNCTION Motion spring_toward(Motion from, vec3 goal, float stiffness, Forces forces,
                                             float time) {
  const float half_drag = 0.5F * forces.drag;
  const vec2 swings = spring_swings(stiffness, half_drag, time);
  const vec3 push = forces.gravity + (goal - from.position) * stiffness;
  const float yield = (1.0F - swings.x - half_drag * swings.y) / stiffness;

  Motion to;
  to.position = from.position + from.velocity * swings.y + push * yield;
  to.velocity = from.velocity * (swings.x - half_drag * swings.y) + push * swings.y;
  return to;
}

/// Blends a path into a goal, which it reaches when `time` is `span`. Before 0 it is free.
CANTRIP_SHARED_FUNCTION Motion arrive_at(Motion path, vec3 goal, float power, float time,
                                         float span) {
  const float share = clamp(time / span, 1e-6F, 1.0F);
  const float weight = time > 0.0F ? pow(share, power) : 0.0F;
  const vec3 way = goal - path.position;

  Motion result;
  result.position = path.position + way * weight;
  result.velocity = path.velocity * (1.0F - weight) + way * (weight * power / (share * span));
  return result;
}

CANTRIP_SHARED_END

#endif
