// The faces of a dam, and the road on its crest. It takes the binding `DAMS_BINDING`.
#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_MASONRY_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_LAND_MASONRY_GLSL

#include "kits/terrain/dam_face.shared.h"
#include "kits/terrain/gpu/habitat.glsl"
#include "kits/terrain/gpu/land_rock.glsl"

layout(binding = DAMS_BINDING) uniform DamBlock {
  DamFaces dams;
};

const vec2 ashlar_size = vec2(1.7, 0.62);

/// So many courses were laid in a season, each time from another part of the quarry.
const float courses_in_a_lift = 6.0;

/// Along a dam and across it, from its middle.
vec2 place_on(DamFace dam, vec2 place) {
  const vec2 offset = place - dam.middle;
  return vec2(dot(offset, dam.along), dot(offset, vec2(-dam.along.y, dam.along.x)));
}

DamFace nearest_dam(vec2 place) {
  uint nearest = 0U;
  float least = 1e30;
  for (uint index = 0U; index < dams.count; ++index) {
    const vec2 at = abs(place_on(dams.faces[index], place));
    const float away = length(vec2(max(at.x - dams.faces[index].half_length, 0.0), at.y));
    nearest = away < least ? index : nearest;
    least = min(least, away);
  }
  return dams.faces[nearest];
}

float masonry_cover(Habitat here) {
  const float ragged = 1.5 * here.mottle.fine.x * here.built * (1.0 - here.built);
  return smoothstep(0.42, 0.58, here.built + ragged);
}

/// `at` is along the dam, and down from its crest.
RockFace ashlar_face(Habitat here, vec2 at, vec4 grain, float dampness) {
  const float course = floor(at.y / ashlar_size.y);
  const vec4 course_rolls = corner_rolls(cell_key(vec2(course, 0.0), 90U));
  const vec2 size = ashlar_size * vec2(0.75 + 0.5 * course_rolls.y, 1.0);
  const vec2 point = at / size + vec2(course_rolls.x, 0.0);
  const vec4 rolls = corner_rolls(cell_key(floor(point), 91U)) - 0.5;
  const vec2 to_joint = abs(point - round(point)) * size;
  const float worn = 0.035 + 0.05 * grain.y;
  const float joint = line_cover(min(to_joint.x, to_joint.y), max(worn, 0.01), here.footprint);
  const float shown = resolved(0.8, here.footprint);
  const float lift = corner_rolls(cell_key(vec2(floor(course / courses_in_a_lift), 1.0), 90U)).x;

  vec3 albedo = mix(vec3(0.155, 0.152, 0.14), vec3(0.2, 0.188, 0.156), 0.5 + rolls.y * shown);
  albedo *= (1.0 + 0.55 * rolls.x * shown) * (0.78 + 0.3 * lift) * (1.0 - 0.65 * joint);
  albedo *= exp2(0.75 * grain.x);

  // Rain runs down from the crest in dark streaks, and lime seeps from the joints in pale ones.
  const vec4 streaks = mottle_band(at * vec2(1.0, 0.08), 9.0, 4, here.footprint, 92U);
  const float soot = smoothstep(-0.15, 0.45, streaks.x + 0.3 * exp(-at.y / 5.0) - 0.08);
  const float lime = smoothstep(0.25, 0.6, streaks.y + 0.5 * here.mottle.middle.x);
  const float moss = saturate(dampness + streaks.z + here.mottle.fine.y + grain.y - 0.45);
  albedo = mix(albedo * (1.0 - 0.58 * soot), vec3(0.3, 0.29, 0.255), 0.45 * lime);
  albedo = mix(albedo, albedo * vec3(0.3, 0.38, 0.2), moss);

  const vec2 lean = 0.25 * rolls.zw * shown + 0.3 * here.mottle.fine.zw + 0.6 * grain.zw;
  return RockFace(albedo, normalize(normal_of(here.level) + vec3(lean.x, 0.0, lean.y)));
}

/// Worn tar between flagged paths. `at` is along the dam and across it.
vec3 road_color(Habitat here, vec2 at, float half_top) {
  const float half_road = 0.56 * half_top;
  const float aside = abs(at.y);
  const float ruts = 1.0 - smoothstep(0.0, 0.22, abs(aside / half_road - 0.36));
  const vec3 tar = vec3(0.085, 0.082, 0.07) * (1.0 + 0.35 * ruts + 0.5 * here.mottle.middle.x);
  const float flag = corner_rolls(cell_key(vec2(floor(at.x), sign(at.y)), 96U)).x - 0.5;
  const float joint = max(line_cover(abs(at.x - round(at.x)), 0.02, here.footprint),
                          line_cover(abs(aside - half_road), 0.07, here.footprint));
  const vec3 path = vec3(0.19, 0.178, 0.14) * (1.0 + 0.35 * flag * resolved(1.0, here.footprint));
  const float is_path = saturate((aside - half_road) / here.footprint + 0.5);
  return mix(tar, path * (1.0 - 0.6 * joint), is_path) * (1.0 + 0.4 * here.mottle.fine.x);
}

RockFace masonry_face(Habitat here) {
  const DamFace dam = nearest_dam(here.place);
  const vec2 at = place_on(dam, here.place);
  const float below = dam.crest - here.level.x;
  const float from_spillway = dam.half_spillway > 0.0 ? abs(at.x) - dam.half_spillway : 1e3;
  const float dampness = 0.02 * below + (1.0 - smoothstep(0.0, 9.0, from_spillway)) * 0.7 +
                         (1.0 - smoothstep(0.0, 0.8, here.above_water)) * 0.8 + 1.0 - here.built;
  const vec4 grain = mottle_band(here.place, 0.42, 4, here.footprint, 97U);
  RockFace face = ashlar_face(here, vec2(at.x, below), grain, dampness);

  const float road = saturate((dam.half_top - abs(at.y)) / here.footprint + 0.5) *
                     (1.0 - smoothstep(0.9, 1.3, below));
  const vec3 paving = road_color(here, at, max(dam.half_top, 1e-3)) * exp2(0.45 * grain.x);
  face.albedo = mix(face.albedo, paving, road);
  face.normal = mix(face.normal, normal_of(here.level), road);
  return face;
}

#endif
