// A log as it is drawn in one frame, in local space.
#ifndef CANTRIP_KITS_FLOW_GPU_LOG_POSE_GLSL
#define CANTRIP_KITS_FLOW_GPU_LOG_POSE_GLSL

#include "kits/flow/gpu/log_whim.glsl"
#include "kits/flow/gpu/shown.shared.h"

struct LogPose {
  vec3 centre;
  uint seed;  ///< Of 24 bits, which a float holds.
  vec3 along;
  float span;
  vec3 side;
  float girth;
  vec3 color;
  float soak;
  vec4 waterline;  ///< A plane, which gives the height over the water from the log's centre.
  float pixels;    ///< Its length in the picture. 0 if neither it nor its shadow can be seen.
  float splashed;  ///< From 0 to 1: how wet it is above the water.
};

/// What sets one log apart from the next.
struct LogTraits {
  bool has_roots;
  bool is_bleached;
  float taper;  ///< The share of its radius that it gains toward the butt, and loses to the top.
  vec4 bends;
};

LogTraits traits_of(uint seed) {
  const vec4 rolls = log_rolls(seed, 0U);
  return LogTraits(rolls.x < 0.13, rolls.y < 0.14, mix(0.12, 0.45, rolls.z),
                   2.0 * log_rolls(seed, 1U) - 1.0);
}

#ifdef LOG_POSES_BINDING
layout(binding = LOG_POSES_BINDING) uniform samplerBuffer pose_buffer;

LogPose log_pose(uint index) {
  const int first = int(index) * log_pose_rows;
  const vec4 centre = texelFetch(pose_buffer, first);
  const vec4 along = texelFetch(pose_buffer, first + 1);
  const vec4 side = texelFetch(pose_buffer, first + 2);
  const vec4 color = texelFetch(pose_buffer, first + 3);
  const vec4 rest = texelFetch(pose_buffer, first + 5);
  return LogPose(centre.xyz, uint(centre.w), along.xyz, along.w, side.xyz, side.w, color.rgb,
                 color.a, texelFetch(pose_buffer, first + 4), rest.x, rest.y);
}
#endif

/// From its own space, where x runs from the butt to the top.
mat3 axes_of(LogPose pose) {
  return mat3(pose.along, pose.side, cross(pose.along, pose.side));
}

#endif
