// How a point light fades with distance.
#ifndef CANTRIP_DRAW_FALLOFF_SHARED_H
#define CANTRIP_DRAW_FALLOFF_SHARED_H

#include "draw/light.shared.h"

#ifdef __cplusplus
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip {
using glm::clamp;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

/// Inverse square, levelled off inside the source, and windowed to reach zero at the radius
/// (Karis, "Real Shading in Unreal Engine 4", 2013).
CANTRIP_SHARED_FUNCTION float light_falloff(PointLight light, float distance_squared) {
  const float ratio_squared = distance_squared / (light.radius * light.radius);
  const float window = clamp(1.0F - ratio_squared * ratio_squared, 0.0F, 1.0F);
  const float core = light.source_radius * light.source_radius + 1e-4F;
  return window * window / (distance_squared + core);
}

/// The share of a light that comes through to a particle's far side.
const float translucency = 0.1F;

CANTRIP_SHARED_END

#endif
