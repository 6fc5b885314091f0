#version 460
// Finds how far columns of hot air displace each part of the picture.

#include "draw/haze.shared.h"
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform sampler2D depth_map;
layout(binding = 2) uniform Volumes {
  HazeVolume volumes[max_haze_volumes];
};
layout(binding = 3) uniform writeonly image2D offsets;
layout(push_constant) uniform Push {
  uint volume_count;
};

/// The displacement of a ray, as a slope to the right and upward.
vec2 bend(HazeVolume volume, vec3 ray, float depth) {
  // The column is taken as an ellipsoid, and the ray is cut short at what it hits.
  const vec3 radii =
      max(vec3(volume.radius * 1.15, volume.height * 0.7, volume.radius * 1.15), 1e-3);
  const vec3 centre = volume.base + vec3(0.0, 0.35 * volume.height, 0.0);
  const vec3 start = (view.eye - centre) / radii;
  const vec3 stride = ray / radii;
  const float closest = -dot(start, stride) / dot(stride, stride);
  const vec3 nearest = start + stride * closest;
  const float half_chord = sqrt(max(1.0 - dot(nearest, nearest), 0.0));
  const float half_depth = half_chord / length(stride);
  const float inside = max(min(depth, closest + half_depth) - max(closest - half_depth, 0.0), 0.0);
  const float thickness = 0.5 * inside * length(stride) * half_chord;

  const float column_depth = max(depth_of(centre), volume.radius + 1e-3);
  const vec3 point = view.eye + ray * column_depth - centre;
  const vec2 cell =
      vec2(dot(point, view.right), dot(point, view.up) - volume.risen) / volume.cell_size;
  const vec2 ripple = value_noise_and_slope(cell * vec2(1.0, 0.7)).yz +
                      0.6 * value_noise_and_slope(next_octave * cell - volume.drifted).yz;
  return ripple * thickness * volume.strength / column_depth;
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(offsets);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const float depth = textureLod(depth_map, uv, 0.0).x;
  vec2 slope = vec2(0.0);
  for (uint index = 0U; index < volume_count; ++index) {
    slope += bend(volumes[index], view_ray(uv), depth);
  }
  imageStore(offsets, pixel,
             vec4(0.5 * slope / vec2(view.tan_half_width, -view.tan_half_height), 0.0, 0.0));
}
