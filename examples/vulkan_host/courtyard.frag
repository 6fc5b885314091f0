#version 460
// Matt stonework under a sun and a sky, in linear light. It knows nothing of the effects.

#include "world.h"

layout(location = 0) in vec3 position;
layout(location = 1) flat in vec3 normal;
layout(location = 0) out vec4 color;

float hash(vec2 cell) {
  return fract(sin(dot(cell, vec2(41.7, 289.1))) * 4375.85);
}

float noise(vec2 point) {
  const vec2 cell = floor(point);
  const vec2 blend = smoothstep(0.0, 1.0, point - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), blend.x),
             mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x), blend.y);
}

vec3 stonework() {
  const bool is_level = normal.y > 0.5;
  vec2 point = is_level ? position.xz : vec2(position.x + position.z, position.y * 2.0);
  point.x += 0.5 * floor(point.y);
  const vec2 to_joint = 0.5 - abs(fract(point) - 0.5);
  const float joint = smoothstep(0.005, 0.03, min(to_joint.x, to_joint.y));
  const float wear =
      0.5 * noise(point * 1.3) + 0.3 * noise(point * 6.0) + 0.2 * noise(point * 23.0);
  const vec3 stone = mix(vec3(0.1, 0.11, 0.13), vec3(0.2, 0.2, 0.19), hash(floor(point)));
  return stone * (0.5 + wear) * mix(0.4, 1.0, joint);
}

/// How much of the sun, and how much of the sky, the blocks let through.
vec2 exposure() {
  vec2 open = vec2(1.0);
  for (int index = 1; index < block_count; ++index) {
    const Block block = blocks[index];
    const vec3 half_size = 0.5 * block.size;
    const vec3 offset = position + 0.01 * normal - vec3(block.x, half_size.y, block.z);

    const vec3 enters = -offset / toward_sun - half_size / abs(toward_sun);
    const vec3 leaves = -offset / toward_sun + half_size / abs(toward_sun);
    const float last_in = max(max(enters.x, enters.y), max(enters.z, 0.0));
    const float inside = min(min(leaves.x, leaves.y), leaves.z) - last_in;
    open.x *= 1.0 - smoothstep(0.0, 0.02 + 0.08 * last_in, inside);

    const float gap = length(max(abs(offset + 0.5 * normal) - half_size, 0.0));
    open.y *= mix(0.55, 1.0, smoothstep(0.0, 0.5, gap));
  }
  return open;
}

void main() {
  const vec2 open = exposure();
  const vec3 light = open.x * sun_light * max(dot(normal, normalize(toward_sun)), 0.0) +
                     open.y * mix(ground_light, sky_light, 0.5 + 0.5 * normal.y);
  const float depth = distance(position, eye) / fog_distance;
  color = vec4(mix(fog_color, stonework() * light, exp(-depth * depth)), 1.0);
}
