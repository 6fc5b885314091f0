// Beds, beaches and dug ground. It takes the binding `SEDIMENT_BINDING`.
#ifndef CANTRIP_KITS_TERRAIN_GPU_SEDIMENT_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_SEDIMENT_GLSL

#include "kits/terrain/gpu/habitat.glsl"
#include "kits/terrain/gpu/land_rock.glsl"

layout(binding = SEDIMENT_BINDING) uniform sampler2D land_sediment;

/// What covers a place is mud, and each of the rest lies over those before it.
struct Sediment {
  float cover;
  float sand;
  float earth;
  float gravel;
};

Sediment sediment_at(Habitat here) {
  const Mottle mottle = here.mottle;
  const vec4 shares = land_sample(land_sediment, sheet_place(here.place), here.footprint);
  const float total = dot(shares, vec4(1.0));
  // Its edge is ragged, but none is left out of the middle and none strays beyond the rim.
  const float ragged = (mottle.middle.w + 1.2 * mottle.fine.z) * 2.0 * total * (1.0 - total);
  const float softness = 0.04 + mottle.blur;
  const vec3 kinds = vec3(shares.y / max(shares.y + shares.z, 1e-3),
                          shares.w / max(total - shares.x, 1e-3), shares.x / max(total, 1e-3));
  const vec3 patches = kinds + (mottle.middle.xyz + mottle.fine.xyw) * 2.0 * kinds * (1.0 - kinds);
  const vec3 laid = smoothstep(0.4 - softness, 0.6 + softness, patches);
  return Sediment(smoothstep(0.5 - softness, 0.5 + softness, total + ragged), laid.x, laid.y,
                  laid.z);
}

/// Rippled and damp low down, and pale above the line of wrack that the last tide left.
RockFace sand_face(Habitat here, vec4 grit) {
  const Mottle mottle = here.mottle;
  const float reach = here.above_water + 0.3 * mottle.middle.z + 0.06 * mottle.fine.x;
  const float dry = smoothstep(0.05, 0.5, reach);
  const float wrack = (1.0 - smoothstep(0.0, 0.05, abs(reach - 0.55))) *
                      saturate(0.35 + 2.0 * grit.y + mottle.fine.y);
  vec3 albedo = mix(vec3(0.2, 0.16, 0.1), vec3(0.335, 0.275, 0.18), dry);
  albedo *= 1.0 + 0.3 * mottle.middle.y + 0.15 * mottle.fine.y + 0.15 * grit.x;
  albedo = mix(albedo, vec3(0.06, 0.048, 0.028), 0.7 * wrack);

  const vec2 across = vec2(0.35, 0.94);
  const float ripple = sin(dot(here.place, across) * 26.0 + 22.0 * mottle.fine.z + 3.0 * grit.z);
  const float rippled = resolved(0.09, here.footprint) * saturate(0.6 + 2.0 * mottle.middle.x);
  const vec2 lean = 0.2 * ripple * rippled * across + 0.12 * (mottle.fine.zw + grit.zw);
  return RockFace(albedo, normalize(normal_of(here.level) + vec3(lean.x, 0.0, lean.y)));
}

/// A falling lake leaves strand lines, and the mud is darkest where it drains.
vec3 mud_color(Habitat here, vec4 grit) {
  const Mottle mottle = here.mottle;
  const float strands = speckle(vec2(here.level.x * 1.3 + mottle.middle.x, 0.5), 74U).x *
                        resolved(2.0, here.footprint);
  const vec3 silt = mix(vec3(0.165, 0.135, 0.095), vec3(0.075, 0.062, 0.045),
                        saturate(0.9 * here.wetness + 0.8 * mottle.middle.z));
  return silt * (1.0 + 0.28 * strands + 0.3 * mottle.fine.y + 0.25 * grit.x);
}

/// Clods, in beds of loam and clay.
RockFace earth_face(Habitat here, vec4 grit, vec3 point) {
  const vec4 slumps = rock_grain(point * vec3(0.3, 0.55, 0.3), 75U) * resolved(2.0, here.footprint);
  const vec4 clods = rock_grain(point * 1.3 + slumps.yzw, 76U) * resolved(0.5, here.footprint);
  const vec3 soil = mix(vec3(0.085, 0.056, 0.034), vec3(0.175, 0.12, 0.07),
                        saturate(0.5 + 0.5 * slumps.x + here.mottle.middle.y));
  const vec3 bump = 0.2 * slumps.yzw + 0.2 * clods.yzw + vec3(grit.z, 0.0, grit.w);
  return RockFace(soil * exp2(0.5 * clods.x + 1.2 * grit.x),
                  normalize(1.4 * normal_of(here.level) - bump));
}

#endif
