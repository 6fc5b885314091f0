// How a coated primitive is packed into the room of a PrimitiveOutline and a PrimitiveSurface. Its
// corners, its softness, `layer` and `is_triangle` lie where they do in any other primitive.
#ifndef CANTRIP_RENDER_COATS_COATED_ROWS_GLSL
#define CANTRIP_RENDER_COATS_COATED_ROWS_GLSL

#include "render/coats/coat_reader.glsl"
#include "render/effects/primitive.shared.h"

/// Its arrays are for the origin, the u corner and the v corner.
///
/// A sprite is alike all over, but for its light. Its first two colours are those of the side that
/// faces the light and of the far side, and its first normal points to the light.
struct Coated {
  uint coat;
  bool is_triangle;
  float frame;
  float seed;
  float clear;  ///< The share of its light that crosses the fog.
  vec2 uvs[3];
  vec4 colors[3];  ///< Straight, with the opacity in alpha.
  vec3 normals[3];
  vec3 dissolves;
};

struct CoatedRows {
  uvec2 words;  ///< The outline's two opacities.
  uvec4 uvs;    ///< The outline's last row.
  uvec4 surface[3];
};

/// Three numbers from 0 to 1, in ten bits each. A half is kept exactly.
uint pack_shares(vec3 shares) {
  const uvec3 steps = uvec3(round(clamp(shares, 0.0, 1.0) * 1022.0));
  return steps.x | steps.y << 10U | steps.z << 20U;
}

vec3 unpack_shares(uint word) {
  return vec3((uvec3(word) >> uvec3(0U, 10U, 20U)) & 0x3FFU) * (1.0 / 1022.0);
}

uint pack_direction(vec3 direction) {
  return pack_shares(0.5 * direction + 0.5);
}

vec3 unpack_direction(uint word) {
  return 2.0 * unpack_shares(word) - 1.0;
}

CoatedRows pack_coated(Coated it) {
  CoatedRows rows;
  rows.words = uvec2(floatBitsToUint(it.frame), packUnorm2x16(vec2(it.seed, it.clear)));
  rows.uvs =
      uvec4(floatBitsToUint(it.uvs[0]), pack_halves(vec4(it.uvs[1], it.uvs[2]) - it.uvs[0].xyxy));
  rows.surface[0] = uvec4(pack_halves(it.colors[0]), pack_halves(it.colors[1]));
  rows.surface[1] = uvec4(pack_halves(it.colors[2]), pack_direction(it.normals[0]),
                          pack_direction(it.normals[1]));
  rows.surface[2] = uvec4(pack_direction(it.normals[2]), pack_shares(it.dissolves),
                          coated_bit | it.coat, uint(it.is_triangle));
  return rows;
}

Coated unpack_coated(CoatedRows rows) {
  Coated it;
  it.coat = rows.surface[2].z & ~coated_bit;
  it.is_triangle = rows.surface[2].w != 0U;
  it.frame = uintBitsToFloat(rows.words.x);
  it.seed = unpackUnorm2x16(rows.words.y).x;
  it.clear = unpackUnorm2x16(rows.words.y).y;
  it.uvs[0] = uintBitsToFloat(rows.uvs.xy);
  it.uvs[1] = it.uvs[0] + unpackHalf2x16(rows.uvs.z);
  it.uvs[2] = it.uvs[0] + unpackHalf2x16(rows.uvs.w);
  it.colors[0] = unpack_halves(rows.surface[0].xy);
  it.colors[1] = unpack_halves(rows.surface[0].zw);
  it.colors[2] = unpack_halves(rows.surface[1].xy);
  it.normals[0] = unpack_direction(rows.surface[1].z);
  it.normals[1] = unpack_direction(rows.surface[1].w);
  it.normals[2] = unpack_direction(rows.surface[2].x);
  it.dissolves = unpack_shares(rows.surface[2].y);
  return it;
}

/// What fog adds to a primitive, for each unit of its alpha.
vec3 fog_on(Coated it) {
  return uintBitsToFloat(coat_row(coat_header_row).rgb) * (1.0 - it.clear);
}

/// How far a lit sprite is from its far side's colour to its near side's, as if it were a dome.
/// `place` is from -1 to 1 along its axes.
float lit_share(vec2 light, vec2 place) {
  const float tone = clamp(0.66 + 0.45 * dot(light, place), 0.0, 1.0);
  return tone * tone;
}

#endif
