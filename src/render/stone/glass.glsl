// Glass with a swirl of light in it. Layers at several depths along the refracted ray give it
// parallax, so it reads as a volume although it is opaque.
#ifndef CANTRIP_RENDER_STONE_GLASS_GLSL
#define CANTRIP_RENDER_STONE_GLASS_GLSL

#include "render/noise.glsl"
#include "render/stone/stone_records.glsl"
#include "render/surface/material.glsl"

const int swirl_layers = 3;
const float glass_index = 1.45;
const float reflection_tint = 0.85;  // Untinted highlights would bleach the glow.
const float swirl_winding = 1.7;     // Radians for each metre of height.

/// Bright filaments that wind about the upright. Inner layers turn faster.
float swirl_at(vec3 offset, float phase, int layer) {
  const float turn = swirl_winding * offset.y - tau * phase * float(layer + 1);
  const vec2 level = rotation_by(turn) * offset.xz;
  const float field = value_noise(vec3(level * 6.0, 1.3 * offset.y) + 7.3 * float(layer));
  const float ridge = 1.0 - abs(2.0 * field - 1.0);
  return 0.35 * field * field + pow(ridge, 9.0);
}

Surface glass_surface(Stone stone, StoneLook look, MaterialPoint point) {
  const vec3 sight = normalize(point.position - view.eye);
  const vec3 inward = refract(sight, point.normal, 1.0 / glass_index);
  const float stride = 0.3 * stone.half_size.x;
  float swirl = 0.0;
  for (int layer = 0; layer < swirl_layers; ++layer) {
    const vec3 inside = point.position + inward * stride * float(layer);
    swirl += swirl_at((inside - look.swirl_foot) / look.scale, look.swirl_phase, layer) /
             float(swirl_layers);
  }
  const float facing = abs(dot(sight, point.normal));
  // Light gathers along the edges, where the octagon is furthest from its axis.
  const float arris = smoothstep(1.055, 1.083, length(point.coordinates.xz));
  const float depths = mix(0.5, 1.5 * swirl, look.glass) * (0.12 + facing * facing);
  const float heat = saturate(depths + 0.4 * arris);
  const vec3 light =
      mix(look.vein_color * (0.06 + 1.7 * heat), look.glow_color, heat * heat * heat);
  return Surface(look.color, reflection_tint, point.normal, look.roughness, light * stone.glow, 0.0,
                 false);
}

#endif
