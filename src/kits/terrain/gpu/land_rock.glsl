// The surface of crags and boulders.
#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_ROCK_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_LAND_ROCK_GLSL

#include "kits/terrain/gpu/mottle.glsl"

/// Value noise from -1 to 1 in x, and its gradient in the rest.
vec4 rock_grain(vec3 point, uint seed) {
  const vec3 cell = floor(point);
  const vec3 at = point - cell;
  const vec3 blend = at * at * (3.0 - 2.0 * at);
  const uint key = cell_key(cell.xy, seed + uint(int(cell.z)) * 0x632BE5ABU);
  const uint lift = 0x632BE5ABU * 0x9E3779B1U;
  const uvec4 corners = key + uvec4(0U, land_step_x, land_step_z, land_step_x + land_step_z);
  vec4 low;
  vec4 high;
  for (int index = 0; index < 4; ++index) {
    low[index] = unit_float(corner_bits(corners[index]));
    high[index] = unit_float(corner_bits(corners[index] + lift));
  }
  const vec4 layer = mix(low, high, blend.z);
  const vec2 rows = mix(layer.xz, layer.yw, blend.x);
  const vec2 rises = mix((high - low).xz, (high - low).yw, blend.x);
  const vec3 rate = vec3(mix(layer.y - layer.x, layer.w - layer.z, blend.y), rows.y - rows.x,
                         mix(rises.x, rises.y, blend.y));
  return vec4(2.0 * mix(rows.x, rows.y, blend.y) - 1.0, rate * 12.0 * at * (1.0 - at));
}

struct RockFace {
  vec3 albedo;
  vec3 normal;
};

/// Banded grey gneiss, cracked and spotted with lichen. No mark on it is more than `width` across.
RockFace rock_face(vec3 point, vec3 normal, float width, float footprint) {
  // Its beds dip, and its grain is flattened along them.
  const mat3 bedded = mat3(0.80, 0.26, -0.58, -0.11, 1.5, 0.07, 0.59, -0.17, 0.81);
  const mat3 turn = mat3(0.6, 0.0, 0.8, 0.0, 1.0, 0.0, -0.8, 0.0, 0.6);
  mat3 frame = bedded;
  vec3 bump = vec3(0.0);
  float tone = 0.0;
  float cracks = 0.0;
  float lichen = 0.0;
  for (uint octave = 0U; octave < 9U && width > max(footprint, 0.004); ++octave) {
    const vec4 grain = rock_grain(frame * point / width, octave);
    const float share = resolved(0.7 * width, footprint);
    // Folding the noise turns its swells into facets that meet at creases.
    bump += grain.yzw * frame * (sign(grain.x) * 0.11 * share);
    tone += grain.x * share;
    cracks += (1.0 - smoothstep(0.0, 0.07, abs(grain.x))) * share * float((octave & 1U) == 0U);
    lichen += width < 0.5 ? grain.x * share : 0.0;
    frame = turn * frame;
    width *= 0.36;
  }
  vec3 albedo =
      mix(vec3(0.105, 0.098, 0.092), vec3(0.25, 0.232, 0.21), saturate(0.45 + 0.24 * tone));
  albedo = mix(albedo, vec3(0.36, 0.37, 0.30), 0.55 * smoothstep(0.62, 0.68, lichen));
  albedo = mix(albedo, vec3(0.05, 0.05, 0.042), 0.45 * smoothstep(0.7, 0.8, -lichen));
  albedo *= 1.0 - 0.35 * saturate(cracks);
  return RockFace(albedo, normalize(normal - (bump - normal * dot(bump, normal))));
}

#endif
