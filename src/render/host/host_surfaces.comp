#version 460
// Puts a guess at the host's surfaces into the G-buffer, wherever they are the nearest.

#include "render/gbuffer_images.glsl"
#include "render/host/host_coding.glsl"
#include "render/lighting/backdrop.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4, r32f) uniform image2D depth_image;
layout(binding = 5) uniform sampler2D host_light;
layout(binding = 6) uniform sampler2D host_depths;

const bool has_all_highlights = false;
#include "render/lighting/lamps.glsl"

const float guessed_roughness = 0.8;
const float palest_albedo = 0.85;

/// Where the host has less light than this, its picture says little, and the guess is mid grey.
const float telling_light = 0.004;
const float usual_albedo = 0.2;

/// Marks fall straight down, so they would streak a wall or a leg.
const float least_ground_rise = 0.3;

/// The reciprocal of depth, which is linear across the picture of a plane.
float nearness_at(ivec2 pixel) {
  const bool is_inside = pixel == clamp(pixel, ivec2(0), textureSize(host_depths, 0) - 1);
  return is_inside ? 1.0 / texelFetch(host_depths, pixel, 0).x : -1.0;
}

/// The gain in nearness over one `stride`. Of the two sides it takes the one whose next two taps
/// line up with this pixel, so that an edge does not bend the normal.
float nearness_slope(ivec2 pixel, ivec2 stride, float here) {
  const vec2 next = vec2(nearness_at(pixel - stride), nearness_at(pixel + stride));
  const vec2 after = vec2(nearness_at(pixel - 2 * stride), nearness_at(pixel + 2 * stride));
  const vec2 bends = abs(2.0 * next - after - here);
  return bends.x < bends.y ? here - next.x : next.y - here;
}

vec3 normal_at(ivec2 pixel, ivec2 size, float depth) {
  // Coarse depth rises in stairs, so the taps stand far enough apart to span several.
  const float stair = coding.depth_step / abs(coding.depth_slope) * depth * depth;
  const float width = pixel_width(1.0, float(size.y));
  const int stride = int(clamp(ceil(8.0 * stair / (width * depth)), 1.0, 12.0));

  const float here = 1.0 / depth;
  const vec2 slope = vec2(nearness_slope(pixel, ivec2(stride, 0), here),
                          -nearness_slope(pixel, ivec2(0, stride), here)) /
                     (float(stride) * width);
  // A plane's nearness is the dot product of the ray with one vector, which is along its normal.
  const vec3 sideways = view.right * slope.x + view.up * slope.y;
  const float ahead = here - dot(sideways, view_ray(centre_of(pixel, size)));
  return -normalize((sideways + view.forward * ahead) * depth);
}

/// What a white surface would show under the host's lights, with nothing in their way.
vec3 light_on(vec3 normal, vec3 position, vec2 uv, float depth) {
  const Surface white = Surface(vec3(1.0), 0.0, normal, 1.0, vec3(0.0), 0.0, false);
  return ambient_light(normal) + view.sun_light * saturate(dot(normal, view.sun_direction)) +
         point_lights(shading_of(white, normal), position, uv, depth);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(depth_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const float depth = texelFetch(host_depths, pixel, 0).x;
  if (depth >= sky_depth || depth > imageLoad(depth_image, pixel).x) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const vec3 normal = normal_at(pixel, size, depth);

  const float clear = fog_transmittance(depth * length(ray));
  const vec3 shown =
      texelFetch(host_light, pixel, 0).rgb - backdrop(normalize(ray)) * (1.0 - clear);
  const vec3 light = light_on(normal, view.eye + ray * depth, uv, depth) * clear;
  const vec3 albedo = (max(shown, 0.0) + usual_albedo * telling_light) / (light + telling_light);

  store_surface(pixel, Surface(min(albedo, palest_albedo), 0.0, normal, guessed_roughness,
                               vec3(0.0), 0.0, normal.y > least_ground_rise));
  imageStore(depth_image, pixel, vec4(depth));
}
