// For kernels that draw veils (render/veils/veil_layer.hpp). This takes bindings 0 to 6 and the
// push constants, and defines `main`. The kernel defines `draw_veils`, which calls `add_veil` for
// each surface or volume that the pixel's ray meets, in any order.
//
// A veil sorts against other veils and against the effects pass's primitives pixel by pixel.
#ifndef CANTRIP_RENDER_VEILS_VEIL_GLSL
#define CANTRIP_RENDER_VEILS_VEIL_GLSL

#include "render/debug/layer_probe.glsl"
#include "render/gbuffer.glsl"
#include "render/lighting/sky_map.glsl"
#include "render/pixel_kernel.glsl"
#include "render/point_light.glsl"

layout(binding = 1, rgba16f) uniform image2D veil_colors;
layout(binding = 2, r32f) uniform image2D veil_depths;
layout(binding = 3) uniform sampler2D scene_colors;  ///< Lit, opaque and with no veil on it.
layout(binding = 4, r32f) uniform image2D scene_depths;
layout(binding = 5) uniform sampler2D sky_map;         ///< For sky_toward.
layout(binding = 6) uniform samplerBuffer light_rows;  ///< For fetch_light.
layout(push_constant) uniform VeilPush {
  ivec2 first_pixel;
  uint veil_count;
};

struct VeilPixel {
  ivec2 place;
  vec2 uv;
  vec3 ray;           ///< From view.eye, scaled to advance one metre of depth.
  float scene_depth;  ///< Of the nearest opaque surface. Draw nothing behind it.
  float spread;       ///< The pixel's width in metres, for each metre of depth.
};

void draw_veils(VeilPixel pixel);

/// A halo has no end, so the overdraw view counts a veil only where it is stronger than this.
const float faintest_counted_veil = 1.0 / 1024.0;

vec4 veiled_color;
float veiled_depth;
float solid_depth;

/// What a layer counts for in the one depth that a pixel keeps: mostly what it hides.
float depth_weight(vec4 color) {
  return color.a + 1e-3 * min(luminance(color.rgb), 10.0);
}

/// `color` is premultiplied light, as it reaches the eye. An alpha of 0 only adds.
void add_clear_veil(vec4 color, float depth) {
  count_layer(any(greaterThan(color, vec4(faintest_counted_veil))));
  color.rgb = min(color.rgb, max_radiance);
  const bool is_nearer = depth < veiled_depth;
  const vec4 added = is_nearer ? color : color * (1.0 - veiled_color.a);
  const vec4 kept = is_nearer ? veiled_color * (1.0 - color.a) : veiled_color;
  const float weight = depth_weight(added);
  veiled_depth = mix(veiled_depth, depth, weight / max(weight + depth_weight(kept), 1e-20));
  veiled_color = added + kept;
}

/// The same, from before the fog.
void add_veil(VeilPixel pixel, vec4 color, float depth) {
  const float clear = fog_transmittance(depth * length(pixel.ray));
  add_clear_veil(vec4(mix(view.fog_color * color.a, color.rgb, clear), color.a), depth);
}

/// Makes the pixel opaque at this depth for all that is drawn later, as a hole in the world is.
void write_scene_depth(float depth) {
  solid_depth = min(solid_depth, depth);
}

void main() {
  const ivec2 place = first_pixel + this_pixel();
  const ivec2 size = imageSize(veil_colors);
  if (is_outside(place, size)) {
    return;
  }
  const vec2 uv = centre_of(place, size);
  const float scene_depth = imageLoad(scene_depths, place).x;
  veiled_color = imageLoad(veil_colors, place);
  veiled_depth = veiled_color != vec4(0.0) ? imageLoad(veil_depths, place).x : 0.0;
  solid_depth = scene_depth;

  draw_veils(VeilPixel(place, uv, view_ray(uv), scene_depth, pixel_width(1.0, float(size.y))));

  if (counts_layers) {
    imageStore(veil_colors, place, imageLoad(veil_colors, place) + counted_layers);
  } else {
    imageStore(veil_colors, place, veiled_color);
    imageStore(veil_depths, place, vec4(veiled_depth));
  }
  if (solid_depth < scene_depth) {
    imageStore(scene_depths, place, vec4(solid_depth));
  }
}

#endif
