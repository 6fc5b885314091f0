#version 460
// A sphere's shadow is that of a disc that faces the sun. A faint orb casts a smaller one.

#include "layers/orb/orb.shared.h"
#include "render/noise.glsl"
#include "render/project.glsl"

layout(constant_id = 1) const int sides = 32;

layout(binding = 1) readonly buffer Orbs {
  OrbDraw orbs[];
};

void main() {
  const int orb = this_instance();
  const int corner = gl_VertexIndex % 3;
  const float angle = tau * float((gl_VertexIndex / 3 + corner) % sides) / float(sides);
  const float radius = corner == 2 ? 0.0 : orbs[orb].radius * sqrt(orbs[orb].shadow);
  const vec3 pole = abs(view.sun_direction.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
  const vec3 across = normalize(cross(view.sun_direction, pole));
  project(orbs[orb].centre +
          radius * (across * cos(angle) + cross(across, view.sun_direction) * sin(angle)));
}
