#version 460
// Cuts away what has burnt or torn off a blade.

#include "layers/crown/gpu/blade.glsl"
#include "render/surface/material_fragment.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 coordinates;
layout(location = 2) in vec3 smooth_normal;
layout(location = 3) flat in int instance;
layout(location = 4) flat in BladeState blade;

/// The flame field is seldom lower than this, so little is torn where the limit is lower still.
const float lowest_field = -0.9;

/// Where the flame field is below this, the tip has torn into tongues.
float tearing_limit(float fray, float facing) {
  const float along = saturate(coordinates.z / blade.height);
  return (1.1 * fray * smoothstep(0.35, 1.1, along + 0.25 * (1.0 - facing)) - 0.65) / 0.45;
}

Surface shade_material(MaterialPoint point) {
  return blade_surface(look_of(blade.crown), blade, point);
}

void main() {
  const vec3 to_eye = normalize(view.eye - position);
  const vec3 facet_normal = cross(dFdy(position), dFdx(position));
  const float facing = abs(dot(normalize(smooth_normal), to_eye));
  const CrownLook look = look_of(blade.crown);

  // Most of a blade can be neither, and on a GPU it then needs no noise here. A software device
  // runs every branch, and shares the noise with the shading.
  const float limit = tearing_limit(look.fray, facing);
  bool is_gone = false;
  if (!is_deferred || limit > lowest_field) {
    is_gone = max(flame_field(look, blade, coordinates.xyz), lowest_field) < limit;
  }
  if (!is_deferred || blade.burnt > 0.0) {
    is_gone = burn_at(look, blade, coordinates.xyz).has_crumbled || is_gone;
  }
  if (is_gone) {
    discard;
  }
  write_material(position, faceforward(facet_normal, -to_eye, facet_normal), coordinates, facing,
                 uint(instance));
}
