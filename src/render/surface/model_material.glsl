// glTF's metallic-roughness material, for fragment shaders. It takes bindings 3 to 6, which are
// GpuMaterial::bindings, and specialisation constant 1.
#ifndef CANTRIP_RENDER_SURFACE_MODEL_MATERIAL_GLSL
#define CANTRIP_RENDER_SURFACE_MODEL_MATERIAL_GLSL

#include "render/gbuffer.glsl"
#include "render/surface/model.shared.h"

layout(binding = 3) uniform sampler2D base_color_map;
layout(binding = 4) uniform sampler2D emissive_map;
layout(binding = 5) uniform sampler2D normal_map;
layout(binding = 6) uniform sampler2D surface_map;

/// Most materials have a colour map alone, and a software device pays for every look-up.
layout(constant_id = 1) const bool has_detail_maps = true;

/// The tangent frame comes from screen derivatives, so meshes need no tangents (Schüler, "Normal
/// Mapping without Precomputed Tangents", 2006).
vec3 mapped_normal(vec3 smooth_normal, vec2 uv, vec3 position) {
  const vec3 across = cross(dFdy(position), smooth_normal);
  const vec3 down = cross(smooth_normal, dFdx(position));
  const float handedness = sign(dot(dFdx(position), across));
  const vec3 along_u = across * dFdx(uv.x) + down * dFdy(uv.x);
  const vec3 along_v = across * dFdx(uv.y) + down * dFdy(uv.y);
  const float longest = max(max(dot(along_u, along_u), dot(along_v, along_v)), 1e-36);
  const vec3 texel = texture(normal_map, uv).xyz * 2.0 - 1.0;
  const vec3 tilt = (along_u * texel.x - along_v * texel.y) * handedness * inversesqrt(longest);
  return normalize(tilt + smooth_normal * max(texel.z, 0.01));
}

/// Widens a highlight where the normal turns fast from pixel to pixel, so that it does not sparkle
/// (Kaplanyan et al., "Filtering Distributions of Normals for Shading Antialiasing", 2016).
float filtered_roughness(float roughness, vec3 direction) {
  const vec3 across = dFdx(direction);
  const vec3 down = dFdy(direction);
  const float variance = min(0.4 * (dot(across, across) + dot(down, down)), 0.3);
  return sqrt(sqrt(min(roughness * roughness * roughness * roughness + variance, 1.0)));
}

/// `base` is the product of the base colour, its map and the vertices' colour.
Surface model_surface(PartConstants part, vec3 base, vec2 uv, vec3 position, vec3 normal) {
  Surface surface = Surface(clamp(base, 0.0, 1.0), part.metallic, normalize(normal + 1e-9),
                            part.roughness, part.emissive, part.sheen, false);
  if (has_detail_maps) {
    const vec4 factors = texture(surface_map, uv);
    const vec3 mapped = mapped_normal(surface.normal, uv, position);
    surface.roughness *= factors.g;
    surface.metallic *= factors.b;
    surface.emission *= texture(emissive_map, uv).rgb;
    surface.normal = (part.flags & part_has_normal_map) != 0U ? mapped : surface.normal;
  }
  surface.roughness = filtered_roughness(surface.roughness, surface.normal);
  if (gl_FrontFacing == ((part.flags & part_is_mirrored) != 0U)) {
    surface.normal = -surface.normal;
  }
  return surface;
}

#endif
