#version 460
// Places a vertex of an opaque mesh by its instance.

#define INSTANCES_BINDING 1
#include "render/meshes/instance.glsl"
#include "render/meshes/mesh.shared.h"
#include "render/project.glsl"

layout(push_constant) uniform Push {
  MeshConstants mesh;
};

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_color;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;
layout(location = 2) out vec3 in_box;
layout(location = 3) flat out vec3 box_normal;
layout(location = 4) flat out vec3 moment;
layout(location = 5) out vec3 position;
layout(location = 6) out vec3 normal;
layout(location = 7) flat out vec3 tint;

void main() {
  const uint index = mesh.first_instance + uint(this_instance());
  if (!is_alive(index)) {
    project_nowhere();
    return;
  }
  const MeshInstance instance = read_instance(index);
  const float dissolve = mix(1.0, instance.dissolve, min(instance.color.a, 1.0));
  uv = rest_uv;
  color = rest_color;
  in_box = (rest_position - mesh.centre) * mesh.unit_size;
  box_normal = rest_normal;
  moment = vec3(dissolve, instance.seed, instance.frame);
  position = placed_point(instance, rest_position);
  normal = placed_normal(instance, rest_normal);
  tint = instance.color.rgb;
  project(position);
}
