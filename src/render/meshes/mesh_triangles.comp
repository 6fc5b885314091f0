#version 460
// Writes each triangle of each instance of one part of a translucent mesh into the list of
// primitives.

#define COATS_BINDING 5
#define LIGHTS_BINDING 6
#define INSTANCES_BINDING 7
#include "assets/meshes/box_mapping.shared.h"
#include "render/coats/emit_coated.glsl"
#include "render/meshes/instance.glsl"
#include "render/meshes/mesh.shared.h"

layout(local_size_x = 64) in;
layout(binding = 8) uniform samplerBuffer vertex_pairs;
layout(binding = 9) uniform usamplerBuffer indices;

layout(push_constant) uniform Dispatch {
  MeshConstants mesh;
  vec4 base_color;
  uint first_place;
  uint place_count;
};

/// In the mesh's own frame, with its own colour.
CoatCorner rest_corner(uint corner) {
  const int first = int(texelFetch(indices, int(corner)).x * pairs_per_vertex);
  vec4 rows[3];
  for (int row = 0; row < 3; ++row) {
    rows[row] = vec4(texelFetch(vertex_pairs, first + 2 * row).xy,
                     texelFetch(vertex_pairs, first + 2 * row + 1).xy);
  }
  return CoatCorner(rows[0].xyz, vec3(rows[0].w, rows[1].xy), rows[1].zw, rows[2], 0.0);
}

CoatCorner placed_corner(CoatCorner rest, MeshInstance instance, vec3 box_normal) {
  const vec3 in_box = (rest.position - mesh.centre) * mesh.unit_size;
  const vec2 uv = (mesh.flags & mesh_is_boxed) != 0U ? box_uv(in_box, box_normal) : rest.uv;
  const vec4 own = (mesh.flags & mesh_has_own_colors) != 0U ? rest.color * base_color : vec4(1.0);
  return CoatCorner(placed_point(instance, rest.position), placed_normal(instance, rest.normal), uv,
                    own * instance.color, instance.dissolve);
}

bool faces_eye(CoatCorner corners[3]) {
  const vec3 origin = corners[0].position;
  const vec3 front = cross(corners[1].position - origin, corners[2].position - origin);
  return dot(front, view.eye - origin) > 0.0;
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index >= place_count) {
    return;
  }
  const uint place = first_place + index;
  const uint number = mesh.first_instance + index / mesh.triangle_count;
  if (!is_alive(number)) {
    emit_nothing(place);
    return;
  }
  const MeshInstance instance = read_instance(number);
  const uint first = 3U * (index % mesh.triangle_count);
  const CoatCorner lead = rest_corner(first);
  const CoatCorner corners[3] = {placed_corner(lead, instance, lead.normal),
                                 placed_corner(rest_corner(first + 1U), instance, lead.normal),
                                 placed_corner(rest_corner(first + 2U), instance, lead.normal)};
  if ((mesh.flags & mesh_shows_backs) != 0U || faces_eye(corners)) {
    emit_coated_triangle(place, corners,
                         CoatLook(mesh.coat, instance.frame, instance.seed, vec3(0.0)));
  } else {
    emit_nothing(place);
  }
}
