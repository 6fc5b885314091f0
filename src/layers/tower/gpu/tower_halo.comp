#version 460
// A thin glow round each tower. It finds the silhouette in the depth buffer, so it follows every
// block, and whatever stands in front hides it.

#include "layers/tower/halo.shared.h"
#include "render/noise.glsl"
#include "render/veils/veil.glsl"

layout(binding = 7) uniform samplerBuffer halo_rows;

layout(constant_id = 0) const int taps = 16;

/// The glow inside the silhouette, as a share of that outside.
const float inner_share = 0.35;

TowerHalo fetch_halo(int index) {
  const vec4 first = texelFetch(halo_rows, 3 * index);
  const vec4 second = texelFetch(halo_rows, 3 * index + 1);
  return TowerHalo(first.xyz, first.w, second.xyz, second.w, texelFetch(halo_rows, 3 * index + 2));
}

/// 1 if the pixel shows the tower. It fades toward the ground, which is in the cylinder too.
float tower_at(TowerHalo halo, ivec2 place) {
  const ivec2 size = imageSize(scene_depths);
  place = clamp(place, ivec2(0), size - 1);
  const float depth = min(imageLoad(scene_depths, place).x, 1e6);
  const vec3 offset = local_position(centre_of(place, size), depth) - halo.foot;
  const bool is_inside = length(offset.xz) < halo.radius && offset.y < 1.05 * halo.height;
  return is_inside ? smoothstep(0.05, 0.75, offset.y / halo.height) : 0.0;
}

void draw_veils(VeilPixel pixel) {
  for (int index = 0; index < int(veil_count); ++index) {
    const TowerHalo halo = fetch_halo(index);
    const vec2 to_axis = halo.foot.xz - view.eye.xz;
    const float depth = dot(to_axis, pixel.ray.xz) / max(dot(pixel.ray.xz, pixel.ray.xz), 1e-6);
    const float miss = distance(to_axis, pixel.ray.xz * depth);
    if (depth <= 0.0 || miss > halo.radius || pixel.scene_depth < depth - 2.0 * halo.radius) {
      continue;
    }
    const float reach = max(halo.width.x / (pixel.spread * depth), 1.5);
    vec2 way = vec2(1.0, 0.0);
    float around = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
      const vec2 offset = way * reach * (float(tap) + 0.5) / float(taps);
      around += tower_at(halo, pixel.place + ivec2(round(offset))) / float(taps);
      way = golden_turn * way;
    }
    const float edge = around - tower_at(halo, pixel.place);
    const float glow = 2.0 * max(edge, -inner_share * edge);
    add_veil(pixel, vec4(halo.light * glow, 0.0), min(depth, pixel.scene_depth));
  }
}
