#ifndef CANTRIP_RENDER_LIGHTING_BACKDROP_GLSL
#define CANTRIP_RENDER_LIGHTING_BACKDROP_GLSL

#include "render/view.glsl"

/// What is seen where there is nothing but air.
vec3 backdrop(vec3 direction) {
  return mix(view.zenith_color, view.fog_color, exp(-9.0 * max(direction.y + 0.06, 0.0)));
}

#endif
