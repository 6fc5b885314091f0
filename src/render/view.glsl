// The View at binding 0, and the conversions between local space and the picture.
// A `uv` runs from (0, 0) at the top left of the picture to (1, 1).
#ifndef CANTRIP_RENDER_VIEW_GLSL
#define CANTRIP_RENDER_VIEW_GLSL

#include "render/view.shared.h"

layout(binding = 0) uniform ViewBlock {
  View view;
};

/// The depth of a pixel that shows the sky.
const float sky_depth = 1e20;

/// The ray through a point of the picture, scaled to advance one metre of depth.
vec3 view_ray(vec2 uv) {
  const vec2 plane = (uv * 2.0 - 1.0) * vec2(view.tan_half_width, -view.tan_half_height);
  return view.forward + view.right * plane.x + view.up * plane.y;
}

vec3 local_position(vec2 uv, float depth) {
  return view.eye + view_ray(uv) * depth;
}

float depth_of(vec3 position) {
  return dot(position - view.eye, view.forward);
}

/// Meaningful only in front of the camera.
vec2 uv_of(vec3 position) {
  const vec3 offset = position - view.eye;
  const vec2 plane =
      vec2(dot(offset, view.right), dot(offset, view.up)) / dot(offset, view.forward);
  return plane / vec2(view.tan_half_width, -view.tan_half_height) * 0.5 + 0.5;
}

/// The width in metres of one pixel at a depth, in a picture of this height.
float pixel_width(float depth, float picture_height) {
  return depth * 2.0 * view.tan_half_height / picture_height;
}

/// The share of light that crosses this much air.
float fog_transmittance(float range) {
  const float optical_depth = range * view.fog_density;
  return exp(-optical_depth * optical_depth);
}

/// What a white, matt surface with this normal shows under the sky alone.
vec3 ambient_light(vec3 normal) {
  const vec3 light = view.ambient_harmonics[0].rgb + view.ambient_harmonics[1].rgb * normal.x +
                     view.ambient_harmonics[2].rgb * normal.y +
                     view.ambient_harmonics[3].rgb * normal.z;
  return max(light, 0.0);
}

#endif
