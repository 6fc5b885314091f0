// The frame's Relief, at the binding `RELIEF_BINDING`, which whoever includes this has defined.
#ifndef CANTRIP_RENDER_RELIEF_RELIEF_GLSL
#define CANTRIP_RENDER_RELIEF_RELIEF_GLSL

#include "draw/relief.shared.h"

layout(binding = RELIEF_BINDING) uniform ReliefBlock {
  Relief relief;
};

/// The height in x, and its gradient in y and z.
vec3 mounds_at(vec2 place) {
  vec3 sum = vec3(0.0);
  for (uint index = 0U; index < relief.mound_count; ++index) {
    sum += mound_at(relief.mounds[index], place);
  }
  return sum;
}

/// As in draw/relief.hpp.
float relief_height(vec2 place, float ease) {
  float height = mounds_at(place).x;
  for (uint index = 0U; index < relief.terrace_count; ++index) {
    height = raised_by(relief.terraces[index], place, height, ease);
  }
  return height;
}

#endif
