#version 460

#include "render/stone/stone.glsl"
#include "render/surface/material_fragment.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 place;
layout(location = 2) flat in uint instance;

void main() {
  write_material(position, cross(dFdy(position), dFdx(position)), place, 0.0, instance);
}
