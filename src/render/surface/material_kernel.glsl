// The whole of a material's kernel (render/surface/material.glsl): it shades the pixels that the
// raster pass left with the material's tag.
#ifndef CANTRIP_RENDER_SURFACE_MATERIAL_KERNEL_GLSL
#define CANTRIP_RENDER_SURFACE_MATERIAL_KERNEL_GLSL

#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"
#include "render/surface/material.glsl"

layout(binding = 4) uniform sampler2D surface_depths;
layout(push_constant) uniform MaterialPush {
  uint material_tag;
  uint surface_height;
};

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(surface_depths, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec4 shape = imageLoad(shape_image, pixel);
  if (shape.w != -float(material_tag)) {
    return;
  }
  const float depth = texelFetch(surface_depths, pixel, 0).x;
  if (depth < sky_depth) {
    const MaterialPoint point = MaterialPoint(
        local_position(centre_of(pixel, size), depth), from_octahedron(shape.xy),
        imageLoad(emission_image, pixel), shape.z, packUnorm4x8(imageLoad(color_image, pixel)),
        pixel_width(depth, float(surface_height)));
    store_surface(pixel, shade_material(point));
  }
}

#endif
