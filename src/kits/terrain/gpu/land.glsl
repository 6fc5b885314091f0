// A land on the GPU. It takes five bindings from `LAND_BINDING`, which the includer has defined.
// A "place" is (x, z) in the land's own frame.
#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_LAND_GLSL

#include "kits/terrain/gpu/land_view.shared.h"
#include "render/math.glsl"
#include "render/view.glsl"

layout(binding = LAND_BINDING) uniform LandBlock {
  LandView land;
};
layout(binding = LAND_BINDING + 1) uniform sampler2D land_heights;
layout(binding = LAND_BINDING + 2) uniform sampler2D land_water;
layout(binding = LAND_BINDING + 3) uniform sampler2D land_soil;
layout(binding = LAND_BINDING + 4) uniform sampler2D land_use;

vec3 own_direction(vec3 local) {
  return mat3(land.own_from_local) * local;
}

vec3 local_direction(vec3 own) {
  return own * mat3(land.own_from_local);
}

/// How far the Earth's curve has lowered what is this far from the eye.
float curve_drop(float range) {
  const float beyond = max(range - level_range, 0.0);
  return beyond * beyond / (2.0 * earth_radius);
}

/// The point that is drawn at the end of a ray from the eye, with the curve taken out.
vec3 own_point(vec3 local_ray) {
  const vec3 offset = own_direction(local_ray);
  return land.eye + offset + vec3(0.0, curve_drop(length(offset.xz)), 0.0);
}

/// The inverse.
vec3 local_point(vec3 own) {
  vec3 offset = own - land.eye;
  offset.y -= curve_drop(length(offset.xz));
  return view.eye + local_direction(offset);
}

vec3 normal_of(vec3 level) {
  return normalize(vec3(-level.y, 1.0, -level.z));
}

/// Where a place lies in the sheets.
struct SheetPlace {
  vec2 within;  ///< Mirrored into the last sheet.
  vec2 facing;
  uint sheet;
  float next_share;
};

SheetPlace sheet_place(vec2 place) {
  const uint last = land.sheet_count - 1U;
  const float limit = land.sheets[last].outer;
  const vec4 folded = vec4(mirrored(place.x, limit), mirrored(place.y, limit));
  const float reach = reach_of(folded.xz);
  uint sheet = 0U;
  for (uint index = 0U; index + 1U < max_sheets; ++index) {
    sheet += uint(index < last && reach >= land.sheets[index].outer);
  }
  return SheetPlace(folded.xz, folded.yw, sheet,
                    sheet < last ? share_beyond(land.sheets[sheet], folded.xz) : 0.0);
}

vec4 sheet_sample(sampler2D map, uint sheet, vec2 within, float blur) {
  const SheetShape shape = land.sheets[sheet];
  const vec2 texel = land.sheet_corners[sheet].xy + grid_place(shape, within) + 0.5;
  return textureLod(map, texel * land.texel, log2(max(blur / shape.cell, 1.0)));
}

/// One of the maps, averaged over about `blur` metres.
vec4 land_sample(sampler2D map, SheetPlace at, float blur) {
  const vec4 own = sheet_sample(map, at.sheet, at.within, blur);
  if (at.next_share == 0.0) {
    return own;
  }
  return mix(own, sheet_sample(map, at.sheet + 1U, at.within, blur), at.next_share);
}

float coarse_height(vec2 place, float blur) {
  if (reach_of(place) < land.sheets[0].inner) {
    return sheet_sample(land_heights, 0U, place, blur).x;
  }
  return land_sample(land_heights, sheet_place(place), blur).x;
}

float water_level(vec2 place) {
  const SheetPlace at = sheet_place(place);
  return sheet_sample(land_water, at.sheet, at.within, 0.0).x;
}

/// As Sheet::level_at.
vec3 sheet_level(uint sheet, vec2 within) {
  const SheetShape shape = land.sheets[sheet];
  const vec2 grid = grid_place(shape, within);
  const vec2 cell = floor(grid);
  const vec2 corner = (land.sheet_corners[sheet].xy + cell) * land.texel;
  const vec4 a = textureGather(land_heights, corner);
  const vec4 b = textureGather(land_heights, corner + vec2(2.0, 0.0) * land.texel);
  const vec4 c = textureGather(land_heights, corner + vec2(0.0, 2.0) * land.texel);
  const vec4 d = textureGather(land_heights, corner + 2.0 * land.texel);
  return spline_level(mat4(a.wz, b.wz, a.xy, b.xy, c.wz, d.wz, c.xy, d.xy), grid - cell,
                      shape.cell);
}

/// As Heightfield::bedrock_at.
Bedrock bedrock_at(SheetPlace at, vec4 soil) {
  Bedrock bedrock =
      Bedrock(sheet_level(at.sheet, at.within), land.sheets[at.sheet].cell, soil.x, soil.y);
  if (at.next_share > 0.0) {
    bedrock.level = mix(bedrock.level, sheet_level(at.sheet + 1U, at.within), at.next_share);
    bedrock.cell = mix(bedrock.cell, land.sheets[at.sheet + 1U].cell, at.next_share);
  }
  bedrock.level.yz *= at.facing;
  return bedrock;
}

#endif
