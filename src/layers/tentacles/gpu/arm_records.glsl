// The records of the arms, and the anatomy that their vertices and their skin agree on.
// `left` is the share of an arm that lies beyond a place on it: 1 at its base, and 0 at its tip.
#ifndef CANTRIP_LAYERS_TENTACLES_GPU_ARM_RECORDS_GLSL
#define CANTRIP_LAYERS_TENTACLES_GPU_ARM_RECORDS_GLSL

#include "layers/tentacles/arm.shared.h"
#include "render/noise.glsl"

layout(binding = 5) uniform samplerBuffer arm_rows;
layout(binding = 6) uniform samplerBuffer skin_rows;

Arm fetch_arm(int index) {
  vec4 rows[8];
  for (int row = 0; row < 8; ++row) {
    rows[row] = texelFetch(arm_rows, 8 * index + row);
  }
  const ArmPose pose = ArmPose(rows[4], rows[5], rows[6].x, rows[6].y, rows[6].z, rows[6].w,
                               rows[7].x, rows[7].y, rows[7].z, rows[7].w);
  return Arm(rows[0].xyz, rows[0].w, rows[1].xyz, rows[1].w, rows[2].xyz, rows[2].w, rows[3].x,
             rows[3].y, rows[3].z, rows[3].w, pose);
}

ArmSkin fetch_skin(Arm arm) {
  vec4 rows[9];
  for (int row = 0; row < 9; ++row) {
    rows[row] = texelFetch(skin_rows, 9 * int(arm.skin) + row);
  }
  return ArmSkin(rows[0].xyz, rows[0].w, rows[1].xyz, rows[1].w, rows[2].xyz, rows[2].w,
                 rows[3].xyz, rows[3].w, rows[4].xyz, rows[4].w, rows[5].xyz, rows[5].w, rows[6].x,
                 rows[6].y, rows[6].z, rows[6].w, rows[7].x, rows[7].y, rows[7].z, rows[7].w,
                 rows[8].x, rows[8].y, rows[8].z, rows[8].w);
}

/// The radius: a flare at the base, a long taper, and a tip that keeps some thickness.
float girth_at(Arm arm, ArmSkin skin, float left) {
  const float flare = smoothstep(0.8, 1.05, left);
  return arm.girth * (0.03 + 0.85 * pow(max(left, 1e-5), skin.taper) + 0.14 * flare * flare);
}

/// Suckers and markings shrink with the arm, as if it tapered to nothing this far past its tip.
const float vanishing_point = 0.14;

/// A measure along the arm in which they are all of one size. It is 0 at the base.
float station_at(float left) {
  return log((1.0 + vanishing_point) / (max(left, 0.0) + vanishing_point));
}

float left_at(float station) {
  return (1.0 + vanishing_point) * exp(-station) - vanishing_point;
}

/// From one sucker to the next in its row, on an arm of two strips.
const float sucker_pitch = 1.85 / float(strip_suckers);

#endif
