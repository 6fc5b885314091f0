// What water_soak.comp finds along each pixel's ray, and what water_surface.comp adds to that.
#ifndef CANTRIP_KITS_WATER_GPU_CROSSING_GLSL
#define CANTRIP_KITS_WATER_GPU_CROSSING_GLSL

#include "render/view.glsl"

struct Crossing {
  float depth;        ///< Of the water's surface, or `sky_depth` if the ray does not cross it.
  float behind;       ///< The depth of the nearest solid thing.
  bool is_submerged;  ///< The ray starts in the water.
};

vec4 pack_crossing(Crossing crossing) {
  return vec4(crossing.is_submerged ? -crossing.depth : crossing.depth, crossing.behind, 0.0, 0.0);
}

Crossing crossing_at(sampler2D map, ivec2 pixel) {
  const vec2 texel = texelFetch(map, pixel, 0).xy;
  return Crossing(abs(texel.x), texel.y, texel.x < 0.0);
}

/// The texel of the G-buffer that speaks for a pixel of the picture.
ivec2 texel_under(sampler2D map, vec2 uv) {
  const ivec2 size = textureSize(map, 0);
  return clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1);
}

/// The surface in one pixel.
struct Facet {
  vec2 slope;
  float roughness;  ///< The root mean square of the slopes that are finer than the pixel.
  float gloss;      ///< The share of the pixel that is open water.
};

vec4 pack_facet(Facet facet) {
  return vec4(facet.slope, facet.roughness, 1.0) * facet.gloss;
}

Facet facet_at(sampler2D map, vec2 uv) {
  const vec4 texel = textureLod(map, uv, 0.0);
  const vec3 mean = texel.xyz / max(texel.w, 1e-4);
  return Facet(mean.xy, mean.z, texel.w);
}

#endif
