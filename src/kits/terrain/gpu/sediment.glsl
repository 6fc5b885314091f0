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

/// The two axes that a surface lies most nearly along, so that no pattern is smeared down a bank.
mat2x3 facing_plane(vec3 normal) {
  const vec3 level_axis = abs(normal.x) > abs(normal.z) ? vec3(0, 0, 1) : vec3(1, 0, 0);
  return normal.y > 0.7 ? mat2x3(1, 0, 0, 0, 0, 1) : mat2x3(level_axis, vec3(0, 1, 0));
}

/// Rounded stones of five sizes, the larger over the smaller. In `earth` they are coarser, and
/// dirty.
RockFace gravel_face(Habitat here, vec2 spot, mat2x3 plane, float earth) {
  const vec3 grey = vec3(0.18, 0.178, 0.15);
  const vec3 buff = vec3(0.24, 0.2, 0.125);
  vec3 albedo = 0.72 * mix(grey, buff, 0.4);
  vec2 lean = vec2(0.0);
  float width = earth > 0.5 ? 0.16 : 0.034;
  for (uint size = 0U; size < 5U; ++size) {
    const vec2 point = rotation_by(1.3 * float(size) + 0.4) * spot / width;
    const uint key = cell_key(floor(point), 64U + size);
    const vec4 shape = corner_rolls(key);
    const vec4 rolls = corner_rolls(key + 1U);
    const mat2 lie = rotation_by(tau * shape.w);
    const vec2 radii = (0.26 + 0.13 * shape.z) * vec2(1.0, 0.6 + 0.4 * rolls.z);
    const vec2 offset = lie * (fract(point) - 0.44 - 0.12 * shape.xy) / radii;
    const float from_middle = length(offset) + 0.25 * offset.x * offset.y * (rolls.y - 0.5);

    const bool is_there = rolls.w < 1.15 - 0.19 * float(size) + 0.7 * here.mottle.fine.x;
    const float shown = resolved(0.8 * width, here.footprint) * float(is_there);
    const float inside = shown * saturate((1.0 - from_middle) * 0.4 * width / here.footprint + 0.5);
    albedo *= 1.0 - 0.6 * shown * (1.0 - smoothstep(0.95, 1.3, from_middle));
    albedo = mix(albedo, mix(grey, buff, rolls.y) * exp2(1.5 * rolls.x - 0.85), inside);
    lean = mix(lean, offset * lie * rotation_by(1.3 * float(size) + 0.4) * from_middle, inside);
    width *= 1.75;
  }
  albedo *= 1.0 + (0.6 * here.mottle.middle.y + 0.7 * here.mottle.fine.y) * (1.0 - earth);
  albedo *= mix(vec3(1.0), vec3(0.75, 0.66, 0.55), earth);
  return RockFace(albedo, normalize(normal_of(here.level) + plane * lean));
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
  const vec3 silt = mix(vec3(0.13, 0.11, 0.075), vec3(0.062, 0.054, 0.038),
                        saturate(0.9 * here.wetness + 0.8 * mottle.middle.z));
  return silt * (1.0 + 0.28 * strands + 0.3 * mottle.fine.y + 0.25 * grit.x);
}

/// Clods, in beds of loam and clay.
RockFace earth_face(Habitat here, vec4 grit, vec3 point) {
  const vec4 slumps = rock_grain(point * vec3(0.3, 0.55, 0.3), 75U) * resolved(2.0, here.footprint);
  const vec4 clods = rock_grain(point * 1.3 + slumps.yzw, 76U) * resolved(0.5, here.footprint);
  const vec3 soil =
      mix(vec3(0.058, 0.043, 0.028), vec3(0.125, 0.095, 0.06), saturate(0.5 + 0.6 * slumps.x));
  const vec3 bump = 0.2 * slumps.yzw + 0.2 * clods.yzw + vec3(grit.z, 0.0, grit.w);
  return RockFace(soil * exp2(0.5 * clods.x + 1.2 * grit.x),
                  normalize(1.4 * normal_of(here.level) - bump));
}

#endif
