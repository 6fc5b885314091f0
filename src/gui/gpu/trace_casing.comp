#version 460
// The body of a held device, by sphere tracing (Hart, 1996). The flat glass takes one ray, and the
// bevel and the silhouette several, since the picture has been smoothed already.

#include "gui/gpu/screen_constants.shared.h"
#include "render/math.glsl"
#include "render/pixel_kernel.glsl"
#include "render/post/tone_map.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform CasingBlock {
  CasingConstants casing;
};
layout(binding = 2, rgba8) uniform image2D display;

layout(constant_id = 0) const int edge_rays = 8;

const int most_trace_steps = 40;
const float touching = 1e-5;

/// The glass starts this share of the bevel in from the side, so that its own edge is curved.
const float rim_share = 0.62;

const vec3 window_tint = vec3(0.0036, 0.0043, 0.0055);

/// From the slab's side, seen from the front.
float side_distance(vec2 point) {
  const float radius = casing.look.corner_radius;
  const vec2 beyond = abs(point) - casing.look.half_size.xy + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float slab_distance(vec3 point) {
  const float bevel = casing.look.bevel;
  const vec2 beyond = vec2(side_distance(point.xy), abs(point.z) - casing.look.half_size.z) + bevel;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - bevel;
}

/// One long button on the right, and a pair on the left.
float button_distance(vec3 point) {
  const vec3 half_size = casing.look.half_size;
  const float height = point.y / half_size.y;
  const float along =
      point.x > 0.0 ? abs(height - 0.36) - 0.125 : abs(abs(height - 0.42) - 0.095) - 0.07;
  const float rounding = 0.0005;
  const vec3 beyond = vec3(abs(point.x) - half_size.x - casing.look.button_height,
                           along * half_size.y, abs(point.z) - 0.36 * half_size.z) +
                      rounding;
  return casing.look.button_height > 0.0 ? length(max(beyond, 0.0)) - rounding : 1.0;
}

float casing_distance(vec3 point) {
  return min(slab_distance(point), button_distance(point));
}

vec3 casing_normal(vec3 point) {
  const vec2 sway = vec2(2e-5, -2e-5);
  return unit_or_zero(
      sway.xyy * casing_distance(point + sway.xyy) + sway.yyx * casing_distance(point + sway.yyx) +
      sway.yxy * casing_distance(point + sway.yxy) + sway.xxx * casing_distance(point + sway.xxx));
}

/// A soft box, a dimmer one opposite it, and a room that is brighter above. `toward` is in the
/// lens's space.
vec3 studio_light(vec3 toward, float roughness) {
  const CasingLook look = casing.look;
  const float spread = 0.05 + roughness * roughness * 0.9;
  const vec3 kicker = normalize(vec3(-look.key_direction.x, -0.2, 0.12));
  const float key = exp((dot(toward, look.key_direction) - 1.0) / spread);
  const float kick = exp((dot(toward, kicker) - 1.0) / spread);

  const vec3 sky =
      ambient_light(view.right * toward.x + view.up * toward.y - view.forward * toward.z);
  const vec3 room = mix(vec3(1.0), 2.5 * sky / (0.3 + luminance(sky)), look.surroundings);
  const float blur = 0.05 + 0.7 * roughness;
  const float above = smoothstep(-blur, blur, toward.y + 0.25 * toward.x + 0.1);
  // Whoever holds it is dark, which is what makes a bevel read as metal.
  const float holder = smoothstep(0.55 - blur, 0.55 + blur, toward.z);
  return look.key_light * (key + 0.45 * kick * vec3(0.8, 0.9, 1.1)) * (0.75 / spread) +
         room * look.ambient * mix(0.3, 1.3, above) * (1.0 - 0.85 * holder);
}

/// The edge of a window, slanting over the glass, which slides as the device turns.
float window_glare(vec3 toward) {
  const float across = dot(toward.xy - vec2(-0.33, 0.1), vec2(-0.86, 0.5));
  const float height = smoothstep(-0.1, 0.25, toward.y);
  return (smoothstep(0.03, 0.04, across) * (1.0 - smoothstep(0.03, 0.2, across)) + 0.06) * height;
}

vec3 shade_casing(vec3 point, vec3 normal, vec3 ray) {
  const CasingLook look = casing.look;
  const vec3 mirrored = mat3(casing.lens_from_casing) * reflect(ray, normal);
  const float grazing = pow(1.0 - saturate(-dot(ray, normal)), 5.0);
  const float inward = -side_distance(point.xy) - rim_share * look.bevel;

  if (inward > 0.0 && point.z > 0.0) {
    const float curved = saturate((1.0 - normal.z) * 60.0);
    const vec3 glare = luminance(look.key_light) * window_tint * window_glare(mirrored) +
                       studio_light(mirrored, 0.05) * (0.04 + grazing) * curved;
    return look.bezel * look.ambient + glare * look.reflection;
  }
  // A dark seam runs round the glass, and plastic bands part the aerials.
  const float seam = point.z > 0.0 ? smoothstep(0.0, 0.00022, -inward) : 1.0;
  const float from_band = abs(abs(point.y) - look.half_size.y + 1.45 * look.corner_radius);
  const float socket = slab_distance(point) < touching * 2.0
                           ? mix(0.15, 1.0, smoothstep(0.0, 0.0004, button_distance(point)))
                           : 1.0;
  const vec3 metal = mix(look.metal, vec3(1.0), grazing) * studio_light(mirrored, look.roughness);
  return (from_band < 0.0006 ? 0.3 * metal : metal) * seam * socket;
}

vec3 ray_at(vec2 place) {
  return normalize(casing.across.xyz * place.x + casing.down.xyz * place.y + casing.origin.xyz);
}

/// Where a ray crosses the plane of the front or the back, whichever comes first.
vec3 entry_of(vec3 ray) {
  const float level = casing.look.half_size.z * sign(casing.eye.z);
  return casing.eye.xyz + ray * ((level - casing.eye.z) / ray.z);
}

/// Displayed colour, and 1 if the ray meets the casing.
vec4 trace(vec3 ray) {
  vec3 point = entry_of(ray);
  float gap = 0.0;
  int taken = 0;
  do {
    point += ray * gap;
    gap = casing_distance(point);
  } while (++taken < most_trace_steps && gap > touching &&
           abs(point.z) < 1.01 * casing.look.half_size.z);
  if (gap > 4.0 * touching) {
    return vec4(0.0);
  }
  const vec3 light = shade_casing(point, casing_normal(point), ray);
  return vec4(encode_srgb(1.0 - exp(-light)), 1.0);
}

void main() {
  if (is_outside(this_pixel(), casing.pixel_count)) {
    return;
  }
  const ivec2 pixel = casing.first_pixel + this_pixel();
  const vec3 middle = ray_at(vec2(pixel) + 0.5);
  const vec3 entry = entry_of(middle);
  const float pixel_size = distance(entry, entry_of(ray_at(vec2(pixel) + 1.5)));
  const float drift = 2.0 * casing.look.half_size.z * length(middle.xy / middle.z);
  const float outside = side_distance(entry.xy);
  if (outside > drift + casing.look.button_height + pixel_size) {
    return;
  }

  const int rays = outside < -casing.look.bevel - pixel_size ? 1 : edge_rays;
  vec4 sum = vec4(0.0);
  int ray = 0;
  do {
    // No two rays share a row or a column of the pixel.
    const vec2 within = (vec2(ray, (ray * 3 + 1) % rays) + 0.5) / float(rays);
    sum += trace(ray_at(vec2(pixel) + within));
  } while (++ray < rays);
  sum /= float(rays);
  imageStore(display, pixel, vec4(sum.rgb + imageLoad(display, pixel).rgb * (1.0 - sum.a), 1.0));
}
