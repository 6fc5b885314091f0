#version 460
// Depth as a colour, with lines of equal depth and dark silhouettes.

#include "render/debug/debug_kernel.glsl"

/// Metres between lines, and how dark the lines are. Each set fades out where it would crowd.
const vec2 line_sets[3] = {vec2(0.1, 0.14), vec2(1.0, 0.3), vec2(10.0, 0.4)};

/// Lines begin to show at this many pixels apart, and are whole at that many.
const vec2 line_room = vec2(3.0, 8.0);

const float silhouette_darkness = 0.5;

bool has_neighbours(ivec2 pixel, ivec2 axis) {
  return !is_outside(pixel + axis, imageSize(display)) && all(greaterThanEqual(pixel, axis));
}

/// The lesser of the steps to the two neighbours, as the other may cross a silhouette.
float depth_step(ivec2 pixel, ivec2 axis) {
  const float depth = depth_at(pixel);
  const float before = abs(depth_at(pixel - axis) - depth);
  const float after = abs(depth_at(pixel + axis) - depth);
  return has_neighbours(pixel, axis) ? min(before, after) : max(before, after);
}

float line_cover(float depth, float metres_per_pixel, float spacing) {
  const float metres_off = abs(depth - spacing * round(depth / spacing));
  return saturate(1.0 - metres_off / metres_per_pixel) *
         smoothstep(line_room.x, line_room.y, spacing / metres_per_pixel);
}

/// Across any plane the inverse of depth is linear. It peaks on the near side of a silhouette.
float silhouette_cover(ivec2 pixel) {
  float around = 0.0;
  for (int index = 0; index < 2; ++index) {
    const ivec2 axis = ivec2(index, 1 - index);
    const float pair = 1.0 / depth_at(pixel - axis) + 1.0 / depth_at(pixel + axis);
    around += has_neighbours(pixel, axis) ? pair * depth_at(pixel) : 2.0;
  }
  return smoothstep(0.01, 0.05, 4.0 - around);
}

vec3 show(ivec2 pixel) {
  const float depth = depth_at(pixel);
  if (depth >= sky_depth) {
    return empty_sky;
  }
  const vec2 slope = vec2(depth_step(pixel, ivec2(1, 0)), depth_step(pixel, ivec2(0, 1)));
  const float metres_per_pixel = clamp(slope.x + slope.y, 1e-6, 1e6);
  vec3 color = legend_color(depth, metres_at_first_stop, metres_stop_ratio);
  for (int index = 0; index < line_sets.length(); ++index) {
    color *= 1.0 - line_sets[index].y * line_cover(depth, metres_per_pixel, line_sets[index].x);
  }
  return color * (1.0 - silhouette_darkness * silhouette_cover(pixel));
}
