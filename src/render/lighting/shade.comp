#version 460
// Lights the G-buffer with the sun, the rim light, the sky and the point lights, and adds fog.

#include "render/lighting/backdrop.glsl"
#include "render/lighting/brdf.glsl"
#include "render/lighting/light_grid.shared.h"
#include "render/lighting/sky_map.glsl"
#include "render/lighting/sun_shadow.glsl"
#include "render/pixel_kernel.glsl"
#include "render/point_light.glsl"

layout(binding = 1) uniform sampler2D color_map;
layout(binding = 2) uniform sampler2D shape_map;
layout(binding = 3) uniform sampler2D emission_map;
layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform sampler2D occlusion_map;
layout(binding = 6) uniform sampler2D cascade_depths;
layout(binding = 7) uniform sampler2DShadow cascade_comparisons;
layout(binding = 8) uniform sampler2D sky_map;
layout(binding = 9) uniform usamplerBuffer light_masks;
layout(binding = 10) uniform samplerBuffer light_rows;
layout(binding = 11) uniform writeonly image2D lit_image;

layout(constant_id = 0) const int shadow_taps = 10;
layout(constant_id = 1) const bool has_occlusion = true;
layout(constant_id = 2) const uint cascade_count = 3U;

/// Without it, only the sun and the sky make highlights.
layout(constant_id = 3) const bool has_all_highlights = true;

/// The rim light stands for a broad source.
const float rim_spread = 0.25;

/// Ambient occlusion in x, and the contact shadow in y. Four bilinear taps average away the 4x4
/// pattern that they were traced with.
vec2 occlusion_at(vec2 uv) {
  const vec2 texel = 1.0 / vec2(textureSize(occlusion_map, 0));
  vec2 sum = vec2(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    sum +=
        textureLod(occlusion_map, uv + texel * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0), 0.0).xy;
  }
  return 0.25 * sum;
}

vec3 sky_light(Shading shading, float roughness) {
  vec3 mirrored = reflect(-shading.to_eye, shading.normal);
  // A rough lobe leans toward the normal.
  mirrored = mix(mirrored, shading.normal, shading.alpha * shading.alpha);
  const vec3 sky = sky_toward(sky_map, mirrored, roughness);
  const vec3 reflectance = sky_reflectance(shading, roughness);
  return sky * reflectance +
         ambient_light(shading.normal) * (shading.diffuse * (1.0 - reflectance) + shading.fuzz);
}

vec3 from_lamp(Shading shading, vec3 to_light, float spread) {
  return has_all_highlights ? reflected(shading, to_light, spread) : scattered(shading, to_light);
}

vec3 point_lights(Shading shading, vec3 position, vec2 uv, float depth) {
  const vec3 place = vec3(uv * float(light_grid_cuts), log2(1.0 + depth) * slices_per_octave);
  const int cuts = int(light_grid_cuts);
  ivec3 masks = min(ivec3(place), cuts - 1) + ivec3(0, 1, 2) * cuts;

  vec3 sum = vec3(0.0);
  uint first = 0U;
  do {
    uint reaching = texelFetch(light_masks, masks.x).x & texelFetch(light_masks, masks.y).x &
                    texelFetch(light_masks, masks.z).x;
    masks += 3 * cuts;
    // Tested at the end, because a software device runs one turn more of a loop tested at its
    // start.
    if (reaching == 0U) {
      continue;
    }
    do {
      const PointLight light = fetch_light(light_rows, int(first) + findLSB(reaching));
      const vec3 offset = light.position - position;
      const float range_squared = dot(offset, offset) + 1e-6;
      const float nearness = inversesqrt(range_squared);
      sum += light.intensity * light_falloff(light, range_squared) *
             from_lamp(shading, offset * nearness, light.source_radius * nearness);
      reaching &= reaching - 1U;
    } while (reaching != 0U);
  } while ((first += lights_per_word) < view.light_count);
  return sum;
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(lit_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const vec3 direction = normalize(ray);
  const float depth = texelFetch(depth_map, pixel, 0).x;

  vec3 color = backdrop(direction);
  if (depth < sky_depth) {
    const Surface surface = unpack_surface(PackedSurface(texelFetch(color_map, pixel, 0),
                                                         texelFetch(shape_map, pixel, 0),
                                                         texelFetch(emission_map, pixel, 0)));
    const vec3 position = view.eye + ray * depth;
    const Shading shading = shading_of(surface, -direction);
    const vec2 open = has_occlusion ? occlusion_at(uv) : vec2(1.0);
    const float sunlit =
        sun_visibility(cascade_depths, cascade_comparisons, position, surface.normal,
                       pixel_dither(vec2(pixel)), cascade_count, shadow_taps);

    vec3 light = surface.emission + sky_light(shading, surface.roughness) * open.x;
    light += view.sun_light * min(sunlit, open.y) *
             reflected(shading, view.sun_direction, view.sun_tan_radius);
    // These cast no shadow, so occlusion stands in for one. The rim is for figures, not the floor.
    const float rim_share = surface.is_ground ? 0.1 : 1.0;
    light +=
        view.rim_light * open.x * rim_share * from_lamp(shading, view.rim_direction, rim_spread);
    light += point_lights(shading, position, uv, depth) * mix(open.x, 1.0, 0.25);
    color = mix(color, min(light, max_radiance), fog_transmittance(depth * length(ray)));
  }
  imageStore(lit_image, pixel, vec4(color, 1.0));
}
