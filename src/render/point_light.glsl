// How a point light fades with distance.
#ifndef CANTRIP_RENDER_POINT_LIGHT_GLSL
#define CANTRIP_RENDER_POINT_LIGHT_GLSL

#include "draw/light.shared.h"

/// Inverse square, levelled off inside the source, and windowed to reach zero at the radius
/// (Karis, "Real Shading in Unreal Engine 4", 2013).
float light_falloff(PointLight light, float distance_squared) {
  const float ratio_squared = distance_squared / (light.radius * light.radius);
  const float window = clamp(1.0 - ratio_squared * ratio_squared, 0.0, 1.0);
  const float core = light.source_radius * light.source_radius + 1e-4;
  return window * window / (distance_squared + core);
}

PointLight fetch_light(samplerBuffer rows, int index) {
  const vec4 place = texelFetch(rows, 2 * index);
  const vec4 power = texelFetch(rows, 2 * index + 1);
  return PointLight(place.xyz, place.w, power.rgb, power.a);
}

#endif
