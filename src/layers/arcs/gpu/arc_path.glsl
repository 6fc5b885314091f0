// The path of an arc: a smooth guide, pushed about by octaves of noise that is straight between its
// lattice points, so that it has corners at every scale. Define KNOTS_BINDING first.
#ifndef CANTRIP_LAYERS_ARCS_ARC_PATH_GLSL
#define CANTRIP_LAYERS_ARCS_ARC_PATH_GLSL

#include "layers/arcs/arc.shared.h"
#include "render/math.glsl"
#include "render/noise.glsl"

layout(binding = KNOTS_BINDING) uniform samplerBuffer knots;

/// An arc that would go under the ground skims this far above it.
const float ground_clearance = 0.015;

/// Of the octaves, in segments, and how far each reaches, in segments too.
const uvec3 kink_periods = uvec3(1U, 3U, 8U);
const vec3 kink_reaches = vec3(2.0, 2.9, 4.4);

vec4 arc_rolls(uint key, uint number) {
  return cell_rolls(vec2(key >> 12U, number));
}

/// A Catmull-Rom spline through the knots. The ground's height is in w.
vec4 guide_at(Arc arc, float share) {
  const int last = int(arc.knot_count) - 1;
  const float place = share * float(last);
  const int knot = min(int(place), last - 1);
  const int first = int(arc.first_knot) + knot;
  const vec4 from = texelFetch(knots, first);
  const vec4 to = texelFetch(knots, first + 1);
  const vec4 before = knot > 0 ? texelFetch(knots, first - 1) : 2.0 * from - to;
  const vec4 after = knot + 1 < last ? texelFetch(knots, first + 2) : 2.0 * to - from;
  const float t = place - float(knot);
  const vec4 bend = (1.0 - t) * (2.0 * from - before - to) + t * (2.0 * to - from - after);
  return mix(from, to, t) + 0.5 * t * (1.0 - t) * bend;
}

vec3 guide_heading(Arc arc, float share) {
  return unit_or_zero(guide_at(arc, min(share + 0.02, 1.0)).xyz -
                      guide_at(arc, max(share - 0.02, 0.0)).xyz);
}

/// A push at one lattice point. Each part swings at a phase of its own, and most are small.
vec3 push_at(uint key, uint number, float writhe) {
  const vec4 rolls = arc_rolls(key, number);
  return sin(tau * rolls.xyz + writhe) * (0.35 + 0.65 * rolls.w * rolls.w);
}

vec3 push_between(uint key, float place, float writhe) {
  return mix(push_at(key, uint(place), writhe), push_at(key, uint(place) + 1U, writhe),
             fract(place));
}

/// The kinks at a joint, in lengths of a segment. They mostly push across the heading, so the path
/// seldom doubles back, and finer ones writhe faster.
vec3 kinks_at(Arc arc, uint key, float joint, vec3 heading) {
  vec3 sum = vec3(0.0);
  for (uint octave = 0U; octave < 3U; ++octave) {
    const float period = float(kink_periods[octave]);
    sum += kink_reaches[octave] * arc.jaggedness *
           push_between(hash(key, octave), joint / period, arc.writhe * inversesqrt(period));
  }
  return sum - 0.7 * heading * dot(sum, heading);
}

/// A place on an arc.
struct Joint {
  vec3 position;
  float ground;
  float share;     ///< How far the strike has to come to reach it.
  float strength;  ///< Of its width, from 0 to about 1.
};

Joint above_ground(Joint joint) {
  const float least = joint.ground + ground_clearance;
  joint.position.y = least + max(joint.position.y - least, 0.3 * (least - joint.position.y));
  return joint;
}

/// The channel swells and pinches along its length.
float swelling(uint key, float joint) {
  return 0.7 + 0.6 * value_noise(vec2(0.3 * joint, key >> 20U));
}

/// `joint` counts segments from the root.
Joint trunk_joint(Arc arc, float joint) {
  const float count = float(arc.segments);
  const float share = joint / count;
  const vec4 guide = guide_at(arc, share);
  const float from_ends = arc.lands != 0U ? min(joint, count - joint) : joint;
  const vec3 kinks = kinks_at(arc, arc.key, joint, guide_heading(arc, share)) *
                     (arc.extent / count * saturate(0.4 * from_ends));
  const vec3 stray = push_between(arc.key, 3.0 * share, 0.3 * arc.writhe) *
                     (arc.wander * saturate(3.0 * from_ends / count));

  // One that lands keeps much of its width. A free one thins away to nothing.
  const float taper = arc.lands != 0U ? 1.0 - 0.5 * arc.taper * share
                                      : (1.0 - arc.taper * share) * saturate(4.0 * (1.0 - share));
  return above_ground(Joint(guide.xyz + kinks + stray, guide.w, share,
                            taper * swelling(arc.key, joint) * saturate(0.4 + from_ends)));
}

/// A branch, which starts at a joint of the trunk or of another branch.
struct Fork {
  Joint root;
  vec3 heading;
  float extent;
  uint key;
};

Fork fork_from(Arc arc, Joint root, vec3 heading, float extent, uint key) {
  const vec4 rolls = arc_rolls(key, 0U);
  const vec3 side = unit_or_zero(cross(heading, rolls.xyz - 0.5));
  const float angle = arc.fork_angle * (0.6 + 0.8 * rolls.w);
  root.strength *= arc.fork_strength;
  return Fork(root, heading * cos(angle) + side * sin(angle), extent, key);
}

Joint fork_joint(Arc arc, Fork fork, float joint) {
  const float count = float(arc.fork_segments);
  const float share = joint / count;
  const vec3 kinks = kinks_at(arc, fork.key, joint, fork.heading) * saturate(0.5 * joint);
  return above_ground(Joint(
      fork.root.position + (fork.heading * joint + kinks) * fork.extent / count, fork.root.ground,
      min(fork.root.share + share * fork.extent / max(arc.extent, 1e-6), 1.0),
      fork.root.strength * sqrt(1.0 - share)));
}

/// Every third fork is a twig on the one before it.
Fork fork_of(Arc arc, uint number) {
  const bool is_twig = number % 3U == 2U;
  const uint key = hash(arc.key, 16U + number - uint(is_twig));
  const vec4 rolls = arc_rolls(key, 1U);
  const Joint root = trunk_joint(arc, ceil(mix(0.12, 0.75, rolls.x) * float(arc.segments)));
  const Fork bough = fork_from(arc, root, guide_heading(arc, root.share),
                               arc.fork_length * mix(0.45, 1.15, rolls.y), key);
  if (!is_twig) {
    return bough;
  }
  Joint crook = fork_joint(arc, bough, ceil(mix(0.2, 0.5, rolls.z) * float(arc.fork_segments)));
  crook.strength /= max(sqrt(arc.fork_strength), 1e-3);
  return fork_from(arc, crook, bough.heading, 0.6 * bough.extent, hash(key));
}

#endif
