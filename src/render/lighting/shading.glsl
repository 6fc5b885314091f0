// What the kernels that light the G-buffer share. It takes bindings 1 to 11.
#ifndef CANTRIP_RENDER_LIGHTING_SHADING_GLSL
#define CANTRIP_RENDER_LIGHTING_SHADING_GLSL

#include "render/lighting/brdf.glsl"
#include "render/lighting/sky_map.glsl"
#include "render/lighting/sun_shadow.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D color_map;
layout(binding = 2) uniform sampler2D shape_map;
layout(binding = 3) uniform sampler2D emission_map;
layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform sampler2D occlusion_map;
layout(binding = 6) uniform sampler2D cascade_depths;
layout(binding = 7) uniform sampler2DShadow cascade_comparisons;
layout(binding = 8) uniform sampler2D sky_map;
layout(binding = 11) uniform writeonly image2D lit_image;

layout(constant_id = 0) const int shadow_taps = 10;
layout(constant_id = 1) const bool has_occlusion = true;
layout(constant_id = 2) const uint cascade_count = 3U;

/// Without it, only the sun and the sky make highlights.
layout(constant_id = 3) const bool has_all_highlights = true;
#include "render/lighting/lamps.glsl"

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

Surface surface_at(ivec2 pixel) {
  return unpack_surface(PackedSurface(texelFetch(color_map, pixel, 0),
                                      texelFetch(shape_map, pixel, 0),
                                      texelFetch(emission_map, pixel, 0)));
}

#endif
