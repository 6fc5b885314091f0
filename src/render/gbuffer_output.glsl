// For fragment shaders of the G-buffer's raster pass.
#ifndef CANTRIP_RENDER_GBUFFER_OUTPUT_GLSL
#define CANTRIP_RENDER_GBUFFER_OUTPUT_GLSL

#include "render/gbuffer.glsl"

layout(location = 0) out vec4 out_color;
layout(location = 1) out vec4 out_shape;
layout(location = 2) out vec4 out_emission;

void write_surface(Surface surface) {
  const PackedSurface texels = pack_surface(surface);
  out_color = texels.color;
  out_shape = texels.shape;
  out_emission = texels.emission;
}

#endif
