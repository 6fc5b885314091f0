#version 460

#include "kits/flow/gpu/flow_log.glsl"
#include "render/surface/material_fragment.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 coordinates;
layout(location = 3) flat in uint instance;

void main() {
  write_material(position, normal, vec4(coordinates, 0.0), 0.0, instance);
}
