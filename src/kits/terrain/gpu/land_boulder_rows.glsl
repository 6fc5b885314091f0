// The boulders in view, as BoulderPainter lists them.
#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_BOULDER_ROWS_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_LAND_BOULDER_ROWS_GLSL

#include "kits/terrain/boulders.shared.h"
#include "kits/terrain/gpu/land_view.shared.h"

layout(binding = 5) uniform samplerBuffer boulder_buffer;

struct ListedBoulder {
  vec3 centre;
  uint seed;
  vec3 radii;
  float snow;
  vec4 turn;
};

ListedBoulder listed_boulder(uint index) {
  const int first = int(index) * boulder_rows;
  const vec4 place = texelFetch(boulder_buffer, first);
  const vec4 size = texelFetch(boulder_buffer, first + 1);
  return ListedBoulder(place.xyz, uint(place.w), size.xyz, size.w,
                       texelFetch(boulder_buffer, first + 2));
}

vec3 turned_by(vec4 turn, vec3 vector) {
  return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

#endif
