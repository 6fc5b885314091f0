// A paved floor with no texture and no repeat: courses of uneven depth, cut into uneven stones.
#ifndef CANTRIP_RENDER_SURFACE_FLAGSTONES_GLSL
#define CANTRIP_RENDER_SURFACE_FLAGSTONES_GLSL

#include "render/gbuffer.glsl"
#include "render/noise.glsl"
#include "render/surface/floor.shared.h"

/// The courses run askew, so that no joint lines up with a cast or the default camera.
const mat2 paving_from_floor = mat2(0.956, -0.292, 0.292, 0.956);

/// A stretch between two joints along one axis.
struct Span {
  float start;
  float end;
  float index;
};

/// The span that holds `x`, among joints that stray up to 0.3 from each whole number.
Span span_at(float x, float line) {
  const float nearest = floor(x + 0.5);
  vec3 joints = nearest + vec3(-1.0, 0.0, 1.0);
  const uvec3 keys = uvec3(lattice_key(vec2(joints.x, line)), lattice_key(vec2(joints.y, line)),
                           lattice_key(vec2(joints.z, line)));
  joints += 0.6 * (unit_floats(scramble(uvec4(keys, 0U))).xyz - 0.5);
  return x < joints.y ? Span(joints.x, joints.y, nearest - 1.0) : Span(joints.y, joints.z, nearest);
}

struct Stone {
  vec2 offset;  ///< From its centre.
  vec2 half_size;
  vec4 rolls;
};

/// Lengths are in stones.
Stone stone_at(vec2 point) {
  const float elongation = 1.45;
  const Span course = span_at(point.y, 7919.0);
  point.x = point.x / elongation + course.index * 0.618;
  const Span slab = span_at(point.x, course.index);

  vec2 low = vec2(slab.start, course.start);
  vec2 high = vec2(slab.end, course.end);
  vec2 name = vec2(slab.index, course.index);

  // Some slabs are two smaller stones, cut across their longer side.
  const vec4 cut = cell_rolls(name + 311.0);
  const vec2 size = (high - low) * vec2(elongation, 1.0);
  const vec2 axis = (size.x > 1.25 * size.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * step(cut.x, 0.45);
  const vec2 line = mix(low, high, 0.36 + 0.28 * cut.y);
  const vec2 beyond = step(line, point) * axis;
  low = mix(low, line, beyond);
  high = mix(high, line, axis - beyond);
  name += beyond * 977.0;

  const vec2 stretch = vec2(elongation, 1.0);
  return Stone((point - 0.5 * (low + high)) * stretch, 0.5 * (high - low) * stretch,
               cell_rolls(name));
}

/// The distance inside a stone's rounded outline in x, and the way out of it in y and z.
vec3 inside_stone(Stone stone) {
  const float corner = 0.03 + 0.07 * stone.rolls.w * stone.rolls.w;
  const vec2 past = abs(stone.offset) - stone.half_size + corner;
  const vec2 in_corner = max(past, 0.0);
  const vec2 outward = normalize(in_corner + 1e-4 * step(past.yx, past)) * sign(stone.offset);
  return vec3(corner - length(in_corner) - min(max(past.x, past.y), 0.0), outward);
}

/// Octaves of relief: height in x, and slope in y and z. Those finer than a pixel fade out.
vec3 stone_relief(vec2 point, float footprint, const int octaves) {
  vec3 sum = vec3(0.0);
  float frequency = 2.3;
  float height = 1.0;
  mat2 turn = mat2(1.0);
  for (int octave = 0; octave < octaves; ++octave) {
    const vec3 noise = value_noise_and_slope(turn * point * frequency);
    const float visible = saturate(1.2 - 1.6 * footprint * frequency);
    sum += visible * vec3(height * (noise.x - 0.5), noise.yz * turn);
    turn = mat2(0.8, 0.6, -0.6, 0.8) * turn;
    frequency *= 2.7;
    height *= 0.7;
  }
  return sum;
}

/// Noise in x, and in y and z how far it bends the joints, in stones.
vec3 joint_wander(vec2 point) {
  return value_noise_and_slope(point * 1.7) * vec3(1.0, 0.012, 0.012);
}

/// The face of a stone that lies level. `point` is in metres, and `footprint` is the size of a
/// pixel there.
Surface stone_surface(FloorConstants paving, Stone stone, vec2 point, float wander,
                      mat2 point_from_level, float footprint, const int detail) {
  const vec3 relief = stone_relief(point + 40.0 * stone.rolls.xy, footprint, 1 + 2 * detail);
  const vec3 inside = inside_stone(stone);

  // The outline is chipped where the face is low. A joint thinner than a pixel fades instead.
  const float edge = inside.x * paving.stone_size + 0.022 * min(relief.x, 0.25);
  const float half_joint = max(0.5 * paving.joint_width, 0.5 * footprint);
  const float blur = 0.002 + 0.5 * footprint;
  const float joint = (1.0 - smoothstep(half_joint - blur, half_joint + blur, edge)) *
                      (0.5 * paving.joint_width / half_joint);
  const float shoulder_width = 0.035 + footprint;
  const float shoulder = 1.0 - smoothstep(0.0, shoulder_width, edge - half_joint);
  const float grime = 1.0 - smoothstep(0.0, 0.2, edge);

  const float near = saturate(1.3 - 1.5 * footprint / paving.stone_size);
  const float weathering = value_noise(point * 0.23 + 0.4 * wander) - 0.5;
  const float shade = near * (stone.rolls.x - 0.5) * 1.3 + weathering * 1.1 + relief.x * 0.9;
  const vec3 tint = 1.0 + near * (stone.rolls.y - 0.5) * vec3(0.3, 0.05, -0.2) * paving.variation;
  const vec3 face =
      paving.color * tint * exp2(shade * paving.variation * 1.6) * (1.0 - 0.22 * grime);

  const vec2 settle = (stone.rolls.zw - 0.5) * 0.05 * near;
  const vec2 rounding = inside.yz * shoulder * (1.0 - joint) * 0.018 / shoulder_width;
  const vec2 tilt = (settle + rounding - relief.yz * 0.045) * paving.relief * point_from_level;
  const float polish = 0.16 * (stone.rolls.z - 0.5) * near + 0.2 * weathering - 0.16 * relief.x;
  const float roughness = mix(paving.roughness + polish + 0.1 * grime, 1.0, joint);

  return Surface(min(mix(face, paving.joint_color, joint), 1.0), 0.0,
                 normalize(vec3(tilt.x, 1.0, tilt.y)), clamp(roughness, 0.05, 1.0), vec3(0.0), 0.0,
                 true);
}

Surface flagstone_surface(FloorConstants paving, vec2 position, float footprint, const int detail) {
  const vec2 point = paving_from_floor * position;
  const vec3 wander = joint_wander(point);
  const Stone stone = stone_at(point / paving.stone_size + wander.yz);
  return stone_surface(paving, stone, point, wander.x, paving_from_floor, footprint, detail);
}

#endif
