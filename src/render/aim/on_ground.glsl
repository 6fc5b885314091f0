// For kernels that project an indicator down onto the ground in the G-buffer. This takes bindings 0
// to 5 and the push constants, and defines `main`. The kernel defines `draw_indicator`.
#ifndef CANTRIP_RENDER_AIM_ON_GROUND_GLSL
#define CANTRIP_RENDER_AIM_ON_GROUND_GLSL

#include "draw/indicator.shared.h"
#include "render/debug/layer_probe.glsl"
#include "render/gbuffer_images.glsl"

layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform IndicatorBlock {
  Indicator indicator;
};
layout(push_constant) uniform Push {
  ivec2 first_pixel;
};

#include "render/aim/ink.glsl"

void main() {
  const ivec2 pixel = first_pixel + this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const float depth = texelFetch(depth_map, pixel, 0).x;
  const vec3 ray = view_ray(centre_of(pixel, size));
  const Place place = place_on_sheet(ray, depth, pixel_width(1.0, float(size.y)));
  Surface surface = load_surface(pixel);
  if (depth >= sky_depth || !surface.is_ground || !is_in_pattern(place.point)) {
    return;
  }

  ink = no_ink;
  draw_indicator(place);
  const float height = view.eye.y + ray.y * depth - indicator.origin.y;
  fade_ink(within(abs(height), indicator.depth, 0.3 * indicator.depth));
  ink.light *= is_steep(surface.normal) ? riser_glow : 1.0;

  if (counts_layers) {
    count_layer(ink != no_ink);
    imageStore(emission_image, pixel, imageLoad(emission_image, pixel) + counted_layers);
  } else if (ink != no_ink) {
    const vec4 paint = ink_over(surface.albedo);
    surface.albedo = mix(surface.albedo, min(indicator.underlay.rgb, 1.0), paint.a);
    surface.emission = surface.emission * (1.0 - paint.a) + paint.rgb;
    // Otherwise the floor's sheen would hide it from anyone who faces the sun.
    surface.roughness = mix(surface.roughness, 1.0, paint.a);
    store_surface(pixel, surface);
  }
}

#endif
