// Grass and heather are too many and too thin for a slow rasteriser, so a kernel draws them, after
// Schütz et al., "Software Rasterization of 2 Billion Points in Real Time" (2022). Each pixel keeps
// the greatest of two words that both start with its nearness, which no order of drawing changes.
#ifndef CANTRIP_KITS_TERRAIN_GPU_TUFTS_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_TUFTS_GLSL

#include "kits/terrain/gpu/land_view.shared.h"
#include "render/octahedral.glsl"

const float grass_kind = 0.0;
const float heather_kind = 1.0;
const float rush_kind = 2.0;
const float flower_kind = 3.0;  ///< Its colour is that of its petals.

const float nearest_blade = 0.12;

/// Depths from `nearest_blade` to 2 to this power times as far can be told apart.
const float blade_octaves = 12.0;

/// No plant is paler than this.
const float palest_blade = 0.6;

uint nearness_bits(float depth) {
  return uint(clamp(1.0 - log2(depth / nearest_blade) / blade_octaves, 0.0, 1.0) * 65535.0) << 16U;
}

float depth_from_bits(uint word) {
  return nearest_blade * exp2((1.0 - (float(word >> 16U) + 0.5) / 65535.0) * blade_octaves);
}

uint color_bits(vec3 color) {
  const uvec3 steps =
      uvec3(sqrt(clamp(color / palest_blade, 0.0, 1.0)) * vec3(63.0, 31.0, 31.0) + 0.5);
  return steps.r << 10U | steps.g << 5U | steps.b;
}

vec3 color_from_bits(uint word) {
  const vec3 root = vec3(word >> 10U & 63U, word >> 5U & 31U, word & 31U) / vec3(63.0, 31.0, 31.0);
  return root * root * palest_blade;
}

uint normal_bits(vec3 normal) {
  const uvec2 steps = uvec2(to_octahedron(normal) * 15.5 + 16.0);
  return steps.x << 5U | steps.y;
}

vec3 normal_from_bits(uint word) {
  return from_octahedron(vec2(word >> 5U & 31U, word & 31U) / 15.5 - 1.0);
}

/// It shares a word with the normal.
uint shade_bits(float shade) {
  return uint(clamp(shade, 0.0, 1.0) * 63.0) << 10U;
}

float shade_from_bits(uint word) {
  return float(word >> 10U & 63U) / 63.0;
}

#endif
