#ifndef CANTRIP_RENDER_LIGHTING_SKY_MAP_GLSL
#define CANTRIP_RENDER_LIGHTING_SKY_MAP_GLSL

#include "render/lighting/sky.shared.h"
#include "render/math.glsl"
#include "render/octahedral.glsl"
#include "render/view.glsl"

/// The light of the sky in a direction, as blurred as a surface of this roughness mirrors it.
vec3 sky_toward(sampler2D map, vec3 direction, float roughness) {
  direction.xz = rotation_by(view.sky_rotation) * direction.xz;
  const float mip = roughness * float(sky_map_mips - 1U);
  return textureLod(map, to_octahedron(direction) * 0.5 + 0.5, mip).rgb * view.ambient;
}

#endif
