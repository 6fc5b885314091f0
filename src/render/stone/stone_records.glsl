// Reads the frame's stones and their looks.
#ifndef CANTRIP_RENDER_STONE_STONE_RECORDS_GLSL
#define CANTRIP_RENDER_STONE_STONE_RECORDS_GLSL

#include "draw/stone.shared.h"

// As integers, because a seed may have the bits of a NaN.
layout(binding = 5) uniform usamplerBuffer stone_rows;
layout(binding = 6) uniform samplerBuffer look_rows;

Stone fetch_stone(int index) {
  uvec4 bits[6];
  vec4 rows[6];
  for (int row = 0; row < 6; ++row) {
    bits[row] = texelFetch(stone_rows, 6 * index + row);
    rows[row] = uintBitsToFloat(bits[row]);
  }
  return Stone(rows[0].xyz, bits[0].w, rows[1], rows[2].xyz, bits[2].w, rows[3].xy, rows[3].z,
               bits[3].w, rows[4].xy, rows[4].z, rows[4].w, rows[5].xyz, rows[5].w);
}

StoneLook fetch_look(int index) {
  vec4 rows[8];
  for (int row = 0; row < 8; ++row) {
    rows[row] = texelFetch(look_rows, 8 * index + row);
  }
  return StoneLook(rows[0].xyz, rows[0].w, rows[1].xyz, rows[1].w, rows[2].xyz, rows[2].w,
                   rows[3].xyz, rows[3].w, rows[4].x, rows[4].y, rows[4].z, rows[4].w, rows[5].x,
                   rows[5].y, rows[5].z, rows[5].w, rows[6].xyz, rows[6].w, rows[7].xyz, rows[7].w);
}

vec3 to_local_axes(Stone stone, vec3 own) {
  const vec3 axis = stone.rotation.xyz;
  return own + 2.0 * cross(axis, cross(axis, own) + stone.rotation.w * own);
}

vec3 to_own_axes(Stone stone, vec3 local) {
  stone.rotation.xyz = -stone.rotation.xyz;
  return to_local_axes(stone, local);
}

float least_of(vec3 values) {
  return min(values.x, min(values.y, values.z));
}

#endif
