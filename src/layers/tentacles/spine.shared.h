// The spine of an arm: the integral of a profile of curvature. docs/tentacles.md has the formulas.
// The vertex shader bends each arm with this code, and the CPU solves the striking poses with it.
#ifndef CANTRIP_LAYERS_TENTACLES_SPINE_SHARED_H
#define CANTRIP_LAYERS_TENTACLES_SPINE_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip {
using glm::max;
using glm::min;
using std::cos;
using std::sin;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

/// A spine is this many straight steps, at every quality.
const int spine_steps = 44;

/// The steps shorten toward the tip, where an arm curls tightest, by this share of their mean.
const float spine_crowding = 0.62F;

/// How an arm of unit length bends, in radians. In its own frame it stands along +Y, and it bends
/// toward +X, which is the side of its belly. It sways out of that plane, toward +Z.
struct ArmPose {
  vec4 bends;  ///< The turn over each of four overlapping spans, from the root to the tip.
  vec4 sways;
  float lean;  ///< The heading at the root.
  float tilt;
  float curl;       ///< The turn of the spiral that it ends in.
  float curl_from;  ///< The share of its length at which that begins. Below 1.
  float helix;      ///< The sway that lets the spiral pass beside itself.
  float wave;
  float wave_number;  ///< Radians of phase from the root to the tip.
  float wave_phase;
};

/// The share of the length that lies before a step, which need not be a whole one.
CANTRIP_SHARED_FUNCTION float spine_share(float steps) {
  const float even = steps / float(spine_steps);
  return even * (1.0F + spine_crowding * (1.0F - even));
}

/// The bend and the sway at a share of the length: the curvature, integrated from the root.
CANTRIP_SHARED_FUNCTION vec2 spine_angles(ArmPose pose, float share) {
  const vec4 spans =
      smoothstep(vec4(-0.04F, 0.14F, 0.36F, 0.56F), vec4(0.34F, 0.54F, 0.72F, 0.86F), vec4(share));
  const float coil = max(share - pose.curl_from, 0.0F) / (1.0F - pose.curl_from);
  const float spiral = coil * coil * (0.6F + 0.4F * coil * coil * coil);
  const float phase = pose.wave_number * share - pose.wave_phase;
  const vec2 wave = vec2(sin(phase), 0.6F * cos(phase)) * (pose.wave * (0.25F + 0.75F * share));
  return vec2(pose.lean + dot(pose.bends, spans) + pose.curl * spiral,
              pose.tilt + dot(pose.sways, spans) + pose.helix * coil) +
         wave;
}

CANTRIP_SHARED_FUNCTION vec3 spine_tangent(vec2 angles) {
  const float in_plane = cos(angles.y);
  return vec3(sin(angles.x) * in_plane, cos(angles.x) * in_plane, sin(angles.y));
}

/// The direction in which the belly faces.
CANTRIP_SHARED_FUNCTION vec3 spine_belly(vec2 angles) {
  return vec3(cos(angles.x), -sin(angles.x), 0.0F);
}

/// The point at a share of the length, by the midpoint rule.
CANTRIP_SHARED_FUNCTION vec3 spine_point(ArmPose pose, float share) {
  vec3 point = vec3(0.0F);
  float from = 0.0F;
  for (int index = 1; index <= spine_steps && from < share; ++index) {
    const float to = spine_share(float(index));
    point += spine_tangent(spine_angles(pose, 0.5F * (from + to))) * (min(to, share) - from);
    from = to;
  }
  return point;
}

CANTRIP_SHARED_END

#endif
