#version 460
// Shows the backdrop wherever the opaque scene is clear. Alpha goes on counting what hides it.

#include "render/matte/stretched_alpha.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0, rgba16f) uniform image2D picture;
layout(push_constant) uniform Push {
  vec3 backdrop_color;
};

void main() {
  const ivec2 pixel = this_pixel();
  if (is_outside(pixel, imageSize(picture))) {
    return;
  }
  const vec4 scene = imageLoad(picture, pixel);
  const float clear = 1.0 - scene.a;
  imageStore(picture, pixel, vec4(scene.rgb + clear * backdrop_color, stretched_alpha(clear)));
}
