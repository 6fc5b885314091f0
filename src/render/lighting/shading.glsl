// What the kernels that light the G-buffer share. It takes bindings 1 to 11, and 15.
#ifndef CANTRIP_RENDER_LIGHTING_SHADING_GLSL
#define CANTRIP_RENDER_LIGHTING_SHADING_GLSL

#include "render/lighting/brdf.glsl"
#include "render/lighting/kernel_shadow.glsl"
#include "render/lighting/sky_map.glsl"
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
layout(binding = 15) uniform usampler2D kernel_cascades;

layout(constant_id = 0) const int shadow_taps = 10;
layout(constant_id = 1) const bool has_occlusion = true;
layout(constant_id = 2) const uint cascade_count = 3U;

/// Without it, only the sun and the sky make highlights.
layout(constant_id = 3) const bool has_all_highlights = true;
#include "render/lighting/lamps.glsl"

/// Whether the frame has SceneryShadows. The view then says how many cascades there are.
layout(constant_id = 4) const bool has_scenery = false;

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

/// How much of each light gets to a surface, and through it.
struct LightShares {
  float sun;
  float sky;
  float translucency;
};

LightShares light_shares_at(ivec2 pixel, vec2 uv, vec3 position, vec3 normal) {
  const float spin = pixel_dither(vec2(pixel));
  vec2 open = has_occlusion ? occlusion_at(uv) : vec2(1.0);
  float sunlit = sun_visibility(cascade_depths, cascade_comparisons, position, normal, spin,
                                has_scenery ? view.cascade_count : cascade_count, shadow_taps);
  if (!has_scenery) {
    return LightShares(min(sunlit, open.y), open.x, 0.0);
  }
  // The depth buffer makes a crown look solid, so leaves go by their own occlusion alone.
  const vec4 shape = texelFetch(shape_map, pixel, 0);
  const Airiness air = unpack_airiness(shape);
  const bool is_leaf = air.translucency > 0.0;
  open = is_leaf ? vec2(1.0) : open;
  const vec3 clear = clear_of_itself(position, shape, float(textureSize(shape_map, 0).y));
  sunlit *= kernel_sun_visibility(kernel_cascades, clear, normal, is_leaf, spin, shadow_taps);
  return LightShares(min(sunlit, open.y), open.x * air.openness, air.translucency);
}

/// A crown's normal stands for leaves that face every way, so it has little of one highlight.
Shading shading_of(Surface surface, vec3 to_eye, LightShares shares) {
  Shading shading = shading_of(surface, to_eye);
  if (has_scenery) {
    const vec3 sap = vec3(1.2, 1.15, 0.5);
    shading.polish *= 1.0 - 0.75 * shares.translucency;
    shading.through = shading.diffuse * sap * shares.translucency;
  }
  return shading;
}

/// The share of the sun that reaches the eye, off a surface or through it.
vec3 from_sun(Shading shading, LightShares shares) {
  const vec3 mirrored = reflected(shading, view.sun_direction, view.sun_tan_radius);
  return has_scenery ? mirrored + transmitted(shading, view.sun_direction) : mirrored;
}

vec3 sky_light(Shading shading, float roughness) {
  vec3 mirrored = reflect(-shading.to_eye, shading.normal);
  // A rough lobe leans toward the normal.
  mirrored = mix(mirrored, shading.normal, shading.alpha * shading.alpha);
  const vec3 sky = sky_toward(sky_map, mirrored, roughness);
  const vec3 reflectance = sky_reflectance(shading, roughness);
  const vec3 light = sky * reflectance + ambient_light(shading.normal) *
                                             (shading.diffuse * (1.0 - reflectance) + shading.fuzz);
  return has_scenery ? light + 0.8 * ambient_light(-shading.normal) * shading.through : light;
}

Surface surface_at(ivec2 pixel) {
  return unpack_surface(PackedSurface(texelFetch(color_map, pixel, 0),
                                      texelFetch(shape_map, pixel, 0),
                                      texelFetch(emission_map, pixel, 0)));
}

#endif
