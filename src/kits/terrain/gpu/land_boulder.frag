#version 460

#include "kits/terrain/gpu/land_boulder.glsl"
#include "render/surface/material_fragment.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) flat in uint instance;

void main() {
  write_material(position, vec3(0.0, 1.0, 0.0), vec4(0.0), 0.0, instance);
}
