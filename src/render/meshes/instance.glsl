// Reads MeshInstances, and places a mesh by one. Define INSTANCES_BINDING first.
#ifndef CANTRIP_RENDER_MESHES_INSTANCE_GLSL
#define CANTRIP_RENDER_MESHES_INSTANCE_GLSL

#include "draw/mesh_instance.shared.h"

layout(binding = INSTANCES_BINDING) uniform samplerBuffer instance_rows;

bool is_alive(uint index) {
  return texelFetch(instance_rows, int(index * rows_per_mesh_instance)).a > 0.0;
}

MeshInstance read_instance(uint index) {
  const int row = int(index * rows_per_mesh_instance);
  const vec4 x = texelFetch(instance_rows, row + 1);
  const vec4 y = texelFetch(instance_rows, row + 2);
  const vec4 z = texelFetch(instance_rows, row + 3);
  return MeshInstance(texelFetch(instance_rows, row), x.xyz, x.w, y.xyz, y.w, z.xyz, z.w,
                      texelFetch(instance_rows, row + 4).xyz, 0.0);
}

/// It is exact, so that triangles that share a corner agree on it.
vec3 placed_point(MeshInstance it, vec3 point) {
  precise const vec3 position =
      it.origin + (it.x_axis * point.x + it.y_axis * point.y + it.z_axis * point.z);
  return position;
}

/// Multiplies by the inverse transpose, up to a positive scale.
vec3 placed_normal(MeshInstance it, vec3 normal) {
  const vec3 turned = cross(it.y_axis, it.z_axis) * normal.x +
                      cross(it.z_axis, it.x_axis) * normal.y +
                      cross(it.x_axis, it.y_axis) * normal.z;
  return turned * inversesqrt(max(dot(turned, turned), 1e-36));
}

#endif
