#version 460
// Works out a run of rings of one spoke (fan.glsl). x is the tangent of each one's elevation, and y
// the highest in the run so far.

#define LAND_BINDING 1
#define CANOPY_BINDING 7
#include "kits/terrain/gpu/fan.glsl"
#include "kits/terrain/gpu/forest.glsl"

layout(local_size_x = 64, local_size_y = 2) in;
layout(binding = 6) uniform writeonly image2D fan_image;

float drawn_height(vec2 place, float range) {
  const SheetPlace at = sheet_place(place);
  const float gap = ring_gap(range);
  const Bedrock bedrock = bedrock_at(at, land_sample(land_soil, at, 0.0));
  const float ground = finished_level(place, bedrock, 1.5 * gap).x;
  const float forest = land_sample(land_use, at, gap).x;
  return ground + canopy_height(place, forest, range, ground - land.eye.y, gap) - curve_drop(range);
}

void main() {
  const ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, run_rings);
  if (any(greaterThanEqual(first, imageSize(fan_image)))) {
    return;
  }
  const float angle = land.fan.first_angle + float(first.x) * land.fan.angle_step;
  const vec2 way = vec2(cos(angle), sin(angle));
  float highest = -1e30;
  for (int ring = first.y; ring < first.y + run_rings; ++ring) {
    const float range = ring_range(ring);
    const float tangent = (drawn_height(land.eye.xz + way * range, range) - land.eye.y) / range;
    highest = max(highest, tangent);
    imageStore(fan_image, ivec2(first.x, ring), vec4(tangent, highest, 0.0, 0.0));
  }
}
