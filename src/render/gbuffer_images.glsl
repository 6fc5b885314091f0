// For compute shaders that change the G-buffer. It takes bindings 1 to 3.
#ifndef CANTRIP_RENDER_GBUFFER_IMAGES_GLSL
#define CANTRIP_RENDER_GBUFFER_IMAGES_GLSL

#include "render/gbuffer.glsl"

layout(binding = 1, rgba8) uniform image2D color_image;
layout(binding = 2, rgba16f) uniform image2D shape_image;
layout(binding = 3, rgba16f) uniform image2D emission_image;

Surface load_surface(ivec2 pixel) {
  return unpack_surface(PackedSurface(imageLoad(color_image, pixel), imageLoad(shape_image, pixel),
                                      imageLoad(emission_image, pixel)));
}

void store_surface(ivec2 pixel, Surface surface) {
  const PackedSurface texels = pack_surface(surface);
  imageStore(color_image, pixel, texels.color);
  imageStore(shape_image, pixel, texels.shape);
  imageStore(emission_image, pixel, texels.emission);
}

#endif
