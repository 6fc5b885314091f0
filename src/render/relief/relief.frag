#version 460

#include "render/relief/paving.glsl"
#include "render/surface/material_fragment.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) flat in uint instance;

void main() {
  write_material(position, normal, vec4(0.0), 0.0, instance);
}
