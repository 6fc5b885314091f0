#version 460
// Lets the sun through the holes of an opaque mesh: those of its own material, and its coat's.

#include "render/meshes/opaque_coat.glsl"

layout(binding = 3) uniform sampler2D base_color_map;

void main() {
  const float alpha = color.a * part.base_color.a * texture(base_color_map, uv).a;
  const CoatHead coat = read_coat(mesh.coat);
  const CoatPoint point = coat_point(1.0);
  if (cut_at(coat, point, tap_coat(coat, point)).is_gone || alpha < part.alpha_cutoff) {
    discard;
  }
}
