#version 460
// Traces plain, level ground behind what was drawn, or wipes the ground that is there already.

#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 4, r32f) uniform image2D depth_image;
layout(binding = 5) uniform writeonly image2D former_albedos;
layout(push_constant) uniform Push {
  float height;
  float albedo;
};

const float farthest_ground = 1e5;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(depth_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const float depth = (height - view.eye.y) / min(view_ray(centre_of(pixel, size)).y, -1e-9);
  float former = -1.0;
  if (depth > 0.0 && depth <= min(imageLoad(depth_image, pixel).x, farthest_ground)) {
    former = luminance(load_surface(pixel).albedo);
    store_surface(pixel,
                  Surface(vec3(albedo), 0.0, vec3(0.0, 1.0, 0.0), 1.0, vec3(0.0), 0.0, true));
    imageStore(depth_image, pixel, vec4(depth));
  }
  imageStore(former_albedos, pixel, vec4(former));
}
