// What planted trees and buildings make of the ground under them.
#ifndef CANTRIP_KITS_TERRAIN_GPU_FOREST_FLOOR_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_FOREST_FLOOR_GLSL

#include "kits/terrain/gpu/habitat.glsl"
#include "kits/terrain/gpu/land_rock.glsl"
#include "kits/terrain/gpu/planted.glsl"

/// Leaves fall, and shade lies, about this many metres from a crown.
const float litter_spread = 7.0;

/// Shares of a place.
struct Understorey {
  float litter;  ///< Where too little light comes for grass.
  float moss;    ///< Of the litter.
  float needles;
  float glade;    ///< Open, but sheltered by trees.
  float trodden;  ///< Under and round a building.
};

Understorey understorey_at(Habitat here) {
  const Mottle mottle = here.mottle;
  const Overhead near = overhead_at(here.place, max(litter_spread, here.footprint));
  const Overhead wide = overhead_at(here.place, max(4.0 * litter_spread, here.footprint));
  const float needles = mix(wide.needles, near.needles, near.cover);
  const float gloom = mix(near.cover, wide.cover, 0.45) * (1.0 + 0.25 * needles);
  const float ragged = (0.5 * mottle.middle.z + 0.55 * mottle.fine.x) * saturate(4.0 * gloom);
  const float damp = 0.4 * here.wetness + 0.15 * needles - 0.12;
  const float built = overhead_at(here.place, here.footprint).built;
  return Understorey(patch_of(gloom - 0.62 + ragged, 0.16, mottle),
                     patch_of(damp + 0.7 * mottle.middle.w + 0.8 * mottle.fine.y, 0.08, mottle),
                     needles, saturate(3.0 * wide.cover) * (1.0 - near.cover),
                     smoothstep(0.25, 0.6, built * (1.0 + 1.2 * mottle.fine.z * (1.0 - built))));
}

/// One layer of things that lie every way, one to a square of `spacing`. `size` is half of each
/// one's length and width, as shares of that. Gives the cover, the shadow round it, and two rolls.
vec4 strewn(vec2 place, float spacing, vec2 size, float plenty, float footprint, uint seed) {
  const vec2 point = rotation_by(1.7 * float(seed)) * place / spacing;
  const uint key = cell_key(floor(point), seed);
  const vec4 lie = corner_rolls(key);
  const vec4 rolls = corner_rolls(key + 1U);
  const vec2 half_size = size * (0.6 + 0.4 * lie.z);
  vec2 offset =
      rotation_by(tau * lie.w) * (fract(point) - 0.5 - (lie.xy - 0.5) * (1.0 - 2.0 * half_size.x));
  offset.y += (rolls.w - 0.5) * offset.x * offset.x;
  const float along = offset.x / half_size.x;
  const float inside = (half_size.y * (1.0 - along * along) - abs(offset.y)) * spacing;
  const float width = half_size.y * spacing;
  const float shown = float(rolls.z < plenty) * resolved(3.0 * width, footprint);
  return vec4(shown * saturate(inside / footprint + 0.5), shown * saturate(1.0 + inside / width),
              rolls.xy);
}

vec3 moss_color(Mottle mottle) {
  return mix(vec3(0.035, 0.066, 0.016), vec3(0.095, 0.125, 0.024),
             saturate(0.45 + mottle.fine.w + 0.8 * mottle.middle.y));
}

/// Needles and moss, with dead leaves and then twigs over them.
RockFace litter_face(Habitat here, Understorey under) {
  const Mottle mottle = here.mottle;
  const vec4 grit = mottle_band(here.place, 0.12, 3, here.footprint, 90U);
  const vec3 mould = mix(vec3(0.095, 0.074, 0.04), vec3(0.125, 0.09, 0.052), under.needles);
  const float moss = smoothstep(0.25, 0.75, under.moss + 0.9 * grit.y);
  vec3 albedo = mix(mould * (1.0 + 0.8 * mottle.fine.z), moss_color(mottle), moss);
  albedo *= exp2(1.6 * grit.x);
  vec2 lean = 0.8 * grit.zw + 0.5 * mottle.fine.zw;

  const bool is_needle = under.needles + 0.8 * grit.w > 0.5;
  for (uint layer = 0U; layer < 4U && here.footprint < 0.12; ++layer) {
    const vec4 leaf =
        strewn(here.place, 0.09 + 0.023 * float(layer), vec2(0.44, is_needle ? 0.035 : 0.24),
               0.85 - 0.72 * under.moss, here.footprint, 91U + layer);
    const vec3 dead = mix(vec3(0.08, 0.054, 0.027), vec3(0.25, 0.175, 0.075), leaf.z * leaf.z);
    albedo = mix(albedo * (1.0 - 0.35 * leaf.y), dead, leaf.x);
    lean = mix(lean, leaf.zw - 0.5, leaf.x);
  }
  for (uint layer = 0U; layer < 3U && here.footprint < 0.12; ++layer) {
    const vec4 twig = strewn(here.place, 0.45 * exp2(float(layer)), vec2(0.46, 0.013), 0.4,
                             here.footprint, 96U + layer);
    const vec3 bark = mix(vec3(0.045, 0.033, 0.022), vec3(0.2, 0.17, 0.125), twig.z);
    albedo = mix(albedo * (1.0 - 0.6 * twig.y), bark * exp2(grit.y), twig.x);
  }
  return RockFace(albedo, normalize(normal_of(here.level) + vec3(lean.x, 0.0, lean.y)));
}

#endif
