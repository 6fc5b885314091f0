// One ribbon at one moment, and the curve that it lies on. docs/boosts.md gives the maths.
#ifndef CANTRIP_LAYERS_RIBBONS_RIBBON_SHARED_H
#define CANTRIP_LAYERS_RIBBONS_RIBBON_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// At the lowest quality. Each step up adds half as many again.
const uint fewest_ribbon_segments = 24U;

/// Its curves are cubic Béziers from the head, at 0, to the tail, at 1.
struct Ribbon {
  vec4 spine[4];  ///< A point on the axis that it winds about, and in w its distance from there.
  vec3 axis;
  float head_angle;
  vec3 across;  ///< Where the angle is 0.
  float sweep;  ///< The angle from the tail to the head.
  vec2 lean;    ///< The slope of its loop, toward the angles 0 and a quarter turn.
  float wander;
  float wander_waves;  ///< In radians from the head to the tail, as `twists` is.
  vec3 wander_phases;
  float width;
  vec3 core_light;
  float cover;
  vec3 edge_light;
  float erosion;
  vec3 hem_light;
  float hem_width;
  float twists;
  float twist_phase;
  float sheen;
  float opacity;
  float repeats;  ///< Of the silk's pattern, from the head to the tail.
  float flow;
  float softness;
  uint variant;
  vec3 middle;  ///< Of the axis.
  float clearance;
};

CANTRIP_SHARED_FUNCTION vec3 ribbon_point(Ribbon ribbon, float along) {
  const vec4 middle = mix(ribbon.spine[1], ribbon.spine[2], along);
  const vec4 early = mix(mix(ribbon.spine[0], ribbon.spine[1], along), middle, along);
  const vec4 late = mix(middle, mix(ribbon.spine[2], ribbon.spine[3], along), along);
  const vec4 spine = mix(early, late, along);

  // The three rates share no multiple, so the path does not repeat.
  const vec3 waves =
      sin(ribbon.wander_phases - vec3(1.0F, 0.77F, 1.63F) * (ribbon.wander_waves * along));
  const float outward = ribbon.wander * (0.75F * waves.x + 0.25F * waves.z);
  const float upward = ribbon.wander * (0.8F * waves.y - 0.2F * waves.z);

  const float angle = ribbon.head_angle - ribbon.sweep * along;
  const vec2 turn = sin(vec2(angle + 1.57079633F, angle));
  const vec3 spoke = ribbon.across * turn.x + cross(ribbon.axis, ribbon.across) * turn.y;
  return vec3(spine) + spoke * (spine.w + outward) +
         ribbon.axis * (spine.w * dot(ribbon.lean, turn) + upward);
}

CANTRIP_SHARED_END

#endif
