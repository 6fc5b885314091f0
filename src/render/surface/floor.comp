#version 460
// Finishes the G-buffer: turns raster depth into metres, and traces the floor behind what was
// drawn.

#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"
#include "render/surface/flagstones.glsl"
#include "render/view.glsl"

layout(binding = 4) uniform sampler2D raster_depth;
layout(binding = 5) uniform writeonly image2D depth_image;
layout(push_constant) uniform Push {
  FloorConstants paving;
};

layout(constant_id = 0) const int detail = 2;

/// Beyond this the floor is a line on the horizon, and its pattern would overflow.
const float farthest_floor = 1e5;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(depth_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const float drawn = texelFetch(raster_depth, pixel, 0).x;
  float depth = drawn > 0.0 ? view.near_distance / drawn : sky_depth;

  const vec3 ray = view_ray(centre_of(pixel, size));
  const float floor_depth = (paving.anchor.y - view.eye.y) / min(ray.y, -1e-9);
  const vec3 position = view.eye + ray * floor_depth - paving.anchor;
  const bool is_paved =
      paving.is_present != 0U && distance(position.xz, paving.gap_centre) >= paving.gap_radius;
  if (is_paved && floor_depth > 0.0 && floor_depth < min(depth, farthest_floor)) {
    depth = floor_depth;
    // A pixel is stretched along the view. The mean of its two sides blurs least for its aliasing.
    const float footprint = pixel_width(depth, size.y) * inversesqrt(-normalize(ray).y);
    store_surface(pixel, flagstone_surface(paving, position.xz, footprint, detail));
  }
  imageStore(depth_image, pixel, vec4(depth));
}
