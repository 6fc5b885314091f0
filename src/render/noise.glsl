// Lattice noise from integer hashes. It needs no texture, and is the same on every device.
#ifndef CANTRIP_RENDER_NOISE_GLSL
#define CANTRIP_RENDER_NOISE_GLSL

#include "core/hash.shared.h"
#include "render/math.glsl"

const uvec3 lattice_steps = uvec3(0x8DA6B343U, 0xD8163841U, 0xCB1AB31FU);

/// Cheaper than hash(), and enough for the corners of a lattice.
uvec4 scramble(uvec4 keys) {
  keys ^= keys >> 15U;
  return keys * 0x2C1B3C6DU;
}

vec4 unit_floats(uvec4 bits) {
  return vec4(ivec4(bits >> 8U)) * (1.0 / 16777216.0);
}

uint lattice_key(vec2 cell) {
  const uvec2 scaled = uvec2(ivec2(cell)) * lattice_steps.xy;
  return scaled.x + scaled.y;
}

/// Four numbers in [0, 1) that belong to one cell.
vec4 cell_rolls(vec2 cell) {
  const uint key = hash(lattice_key(cell));
  return unit_floats(scramble(key * uvec4(1U, 0x9E3779B1U, 0x85EBCA77U, 0xC2B2AE3DU)));
}

/// The values at a square's corners: (0, 0), (1, 0), (0, 1) and (1, 1).
vec4 corner_values(uint key) {
  const uvec4 corners =
      uvec4(0U, lattice_steps.x, lattice_steps.y, lattice_steps.x + lattice_steps.y);
  return unit_floats(scramble(key + corners));
}

float blend_corners(vec4 corners, vec2 weight) {
  const vec2 rows = mix(corners.xz, corners.yw, weight.x);
  return mix(rows.x, rows.y, weight.y);
}

/// In [0, 1].
float value_noise(vec2 point) {
  const vec2 cell = floor(point);
  const vec2 inside = point - cell;
  return blend_corners(corner_values(lattice_key(cell)), inside * inside * (3.0 - 2.0 * inside));
}

/// In [0, 1].
float value_noise(vec3 point) {
  const vec3 cell = floor(point);
  const vec3 inside = point - cell;
  const vec3 weight = inside * inside * (3.0 - 2.0 * inside);
  const uint key = lattice_key(cell.xy) + uint(int(cell.z)) * lattice_steps.z;
  const vec4 corners = mix(corner_values(key), corner_values(key + lattice_steps.z), weight.z);
  return blend_corners(corners, weight.xy);
}

/// The value in x, and its gradient in y and z.
vec3 value_noise_and_slope(vec2 point) {
  const vec2 cell = floor(point);
  const vec2 inside = point - cell;
  const vec2 weight = inside * inside * (3.0 - 2.0 * inside);
  const vec4 corners = corner_values(lattice_key(cell));
  const vec2 rise = mix(corners.yz - corners.x, corners.w - corners.zy, weight.yx);
  return vec3(blend_corners(corners, weight), rise * 6.0 * inside * (1.0 - inside));
}

/// Doubles the frequency and turns the lattice, so that octaves share no axis.
const mat2 next_octave = mat2(1.62, 1.21, -1.21, 1.62);

/// Octaves of value noise, in [0, 1]. Give a constant count, so that the loop unrolls.
float fractal_noise(vec2 point, const int octaves) {
  float sum = 0.0;
  float total = 0.0;
  float weight = 1.0;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * value_noise(point);
    total += weight;
    weight *= 0.5;
    point = next_octave * point + 17.3;
  }
  return sum / total;
}

/// Turns by the golden angle, so that any number of taps fills a disc evenly.
const mat2 golden_turn = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

/// Interleaved gradient noise (Jimenez 2014): a fixed dither with little low-frequency content.
float pixel_dither(vec2 pixel) {
  return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

#endif
