// Reads the records of blade.shared.h.
#ifndef CANTRIP_LAYERS_CROWN_GPU_BLADE_RECORDS_GLSL
#define CANTRIP_LAYERS_CROWN_GPU_BLADE_RECORDS_GLSL

#include "layers/crown/blade.shared.h"

layout(binding = 5) uniform OneLook {
  CrownLook only_look;
};
layout(binding = 6) readonly buffer AllLooks {
  CrownLook all_looks[];
};
layout(binding = 7) uniform samplerBuffer blade_rows;

/// A GPU draws all crowns at once. A software device reads a uniform far faster than an array.
layout(constant_id = 2) const bool draws_all_crowns = true;

CrownLook look_of(float crown) {
  if (draws_all_crowns) {
    return all_looks[int(crown)];
  }
  return only_look;
}

Blade fetch_blade(int index) {
  const int row_count = 6;
  vec4 rows[row_count];
  for (int row = 0; row < row_count; ++row) {
    rows[row] = texelFetch(blade_rows, row_count * index + row);
  }
  return Blade(rows[0].xyz, rows[0].w, rows[1].xyz, rows[1].w, rows[2].xyz, rows[2].w, rows[3].x,
               rows[3].y, rows[3].z, rows[3].w, rows[4].x, rows[4].y, rows[4].z, rows[4].w,
               rows[5]);
}

/// What of a blade decides its surface.
struct BladeState {
  float height;
  float seed;
  float heat;
  float burnt;
  float facets;
  float crown;
};

BladeState state_of(Blade blade) {
  return BladeState(blade.height, blade.seed, blade.heat, blade.burnt, blade.facets, blade.crown.x);
}

#endif
