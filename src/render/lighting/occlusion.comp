#version 460
// Traces the depth buffer for what the cascades are too coarse to show: ambient occlusion, after
// McGuire et al., "The Alchemy Screen-Space Ambient Obscurance Algorithm" (2011), and the sun's
// contact shadows.

#include "render/gbuffer.glsl"
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform sampler2D shape_map;
layout(binding = 2) uniform sampler2D depth_map;
layout(binding = 3) uniform writeonly image2D occlusion_image;
layout(binding = 4) uniform sampler2D host_depths;
layout(push_constant) uniform Push {
  vec2 strengths;
  float share_on_host;
};

layout(constant_id = 0) const int occlusion_taps = 8;
layout(constant_id = 1) const int contact_steps = 8;
layout(constant_id = 2) const bool has_host = false;

// In metres.
const float occlusion_radius = 0.55;
const float contact_length = 0.3;
const float assumed_thickness = 0.25;

/// A host's surfaces do not darken each other: its picture has what it wants of that already.
bool ignores_host = false;

float blocker_depth(vec2 uv, float depth) {
  return ignores_host && depth == textureLod(host_depths, uv, 0.0).x ? sky_depth : depth;
}

/// The surface at the centre of the texel that holds `uv`.
vec3 surface_near(vec2 uv) {
  const ivec2 size = textureSize(depth_map, 0);
  const ivec2 texel = clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1);
  const vec2 centre = centre_of(texel, size);
  return local_position(centre, min(blocker_depth(centre, texelFetch(depth_map, texel, 0).x), 1e6));
}

/// A 4x4 Bayer matrix, from 0 to 1.
float ordered_dither(ivec2 pixel) {
  const int mixed = pixel.x ^ pixel.y;
  const int rank = (mixed & 1) << 3 | (pixel.y & 1) << 2 | (mixed & 2) | (pixel.y & 2) >> 1;
  return (float(rank) + 0.5) / 16.0;
}

float ambient_occlusion(vec2 uv, vec3 position, vec3 normal, float dither) {
  const float share =
      min(0.5 * occlusion_radius / (depth_of(position) * view.tan_half_height), 0.12);
  const vec2 reach = share * vec2(view.tan_half_height / view.tan_half_width, 1.0);
  vec2 direction = vec2(cos(dither * tau), sin(dither * tau));
  float sum = 0.0;
  for (int index = 0; index < occlusion_taps; ++index) {
    const float along = (float(index) + fract(dither * 4.0)) / float(occlusion_taps);
    const vec3 offset = surface_near(uv + direction * reach * (0.05 + 0.95 * along)) - position;
    const float range = length(offset) + 1e-4;
    const float rise = dot(offset, normal) / range;
    sum += saturate(rise - 0.2) * saturate(2.0 - 1.5 * range / occlusion_radius);
    direction = golden_turn * direction;
  }
  return saturate(2.6 * sum / float(occlusion_taps));
}

float contact_shadow(vec3 position, vec3 normal, float dither) {
  const float slack = 0.003 + pixel_width(depth_of(position), imageSize(occlusion_image).y);
  const vec3 start = position + normal * slack;
  float shadow = 0.0;
  for (int index = 0; index < contact_steps; ++index) {
    const float along = (float(index) + dither) / float(contact_steps);
    const vec3 point = start + view.sun_direction * contact_length * along * along;
    const vec2 uv = uv_of(point);
    const float hidden_by = depth_of(point) - blocker_depth(uv, textureLod(depth_map, uv, 0.0).x);
    const bool blocked = hidden_by > slack && hidden_by < assumed_thickness;
    shadow = max(shadow, blocked ? 1.0 - along * along : 0.0);
  }
  return shadow;
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(occlusion_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const ivec2 texel = ivec2(uv * vec2(textureSize(depth_map, 0)));
  vec2 blocked = vec2(0.0);
  const float depth = texelFetch(depth_map, texel, 0).x;
  if (depth < sky_depth) {
    const vec3 position = surface_near(uv);
    ignores_host = has_host && depth == texelFetch(host_depths, texel, 0).x;
    const vec3 normal = from_octahedron(texelFetch(shape_map, texel, 0).xy);
    const float dither = ordered_dither(pixel);
    blocked = vec2(ambient_occlusion(uv, position, normal, dither),
                   contact_shadow(position, normal, dither));
    blocked *= ignores_host ? share_on_host : 1.0;
  }
  imageStore(occlusion_image, pixel, vec4(max(1.0 - blocked * strengths, 0.0), 0.0, 0.0));
}
