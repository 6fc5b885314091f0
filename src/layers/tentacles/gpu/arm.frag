#version 460

#include "layers/tentacles/gpu/arm_skin.glsl"
#include "render/surface/material_fragment.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec3 place;
layout(location = 4) flat in uint owner;

void main() {
  const bool is_cup = place.z > cup_part - 0.01;
  const float part = is_cup ? cup_part + length(tangent) : place.z;
  write_material(position, normal, vec4(place.xy, to_octahedron(tangent + 1e-5)), part, owner);
}
