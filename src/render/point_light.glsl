// Point lights, as shaders read them.
#ifndef CANTRIP_RENDER_POINT_LIGHT_GLSL
#define CANTRIP_RENDER_POINT_LIGHT_GLSL

#include "draw/falloff.shared.h"

PointLight fetch_light(samplerBuffer rows, int index) {
  const vec4 place = texelFetch(rows, 2 * index);
  const vec4 power = texelFetch(rows, 2 * index + 1);
  return PointLight(place.xyz, place.w, power.rgb, power.a);
}

#endif
