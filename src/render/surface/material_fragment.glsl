// The end of a material's fragment shader (render/surface/material.glsl).
#ifndef CANTRIP_RENDER_SURFACE_MATERIAL_FRAGMENT_GLSL
#define CANTRIP_RENDER_SURFACE_MATERIAL_FRAGMENT_GLSL

#include "render/gbuffer_output.glsl"
#include "render/surface/material.glsl"

layout(constant_id = 1) const bool is_deferred = false;
layout(push_constant) uniform MaterialPush {
  uint material_tag;
  uint surface_height;
};

/// `normal` may have any length.
void write_material(vec3 position, vec3 normal, vec4 coordinates, float extra, uint instance) {
  if (is_deferred) {
    out_color = unpackUnorm4x8(instance);
    out_shape = vec4(to_octahedron(normal), extra, -float(material_tag));
    out_emission = coordinates;
  } else {
    const float footprint = pixel_width(depth_of(position), float(surface_height));
    write_surface(shade_material(
        MaterialPoint(position, normalize(normal), coordinates, extra, instance, footprint)));
  }
}

#endif
