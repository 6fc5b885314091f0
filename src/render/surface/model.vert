#version 460
// Morphs and skins a vertex. A rigid part is a skin of one joint.

#include "render/project.glsl"
#include "render/surface/model.shared.h"

layout(binding = 1) uniform samplerBuffer pose_rows;
layout(binding = 2) uniform samplerBuffer morph_offsets;
layout(push_constant) uniform Push {
  PartConstants part;
};

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_color;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;
layout(location = 2) out vec3 position;
layout(location = 3) out vec3 normal;
layout(location = 4) out vec3 on_skin;

/// Its columns are the rows of local_from_mesh.
mat3x4 joint_rows(uint joint) {
  const int row = int(part.first_joint_row + 3U * joint);
  return mat3x4(texelFetch(pose_rows, row), texelFetch(pose_rows, row + 1),
                texelFetch(pose_rows, row + 2));
}

mat3x4 blended_rows() {
  const uvec4 used = (part.flags & part_is_skinned) != 0U ? joints : uvec4(0U);
  return joint_rows(used.x) * weights.x + joint_rows(used.y) * weights.y +
         joint_rows(used.z) * weights.z + joint_rows(used.w) * weights.w;
}

/// Multiplies by the inverse transpose, up to a positive scale.
vec3 turn_normal(mat3 rows, vec3 direction) {
  const mat3 cofactors =
      mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
  const vec3 turned = direction * cofactors * sign(dot(rows[0], cofactors[0]));
  return turned * inversesqrt(max(dot(turned, turned), 1e-36));
}

void main() {
  vec3 morphed_position = rest_position;
  vec3 morphed_normal = rest_normal;
  for (uint index = 0U; index < part.morph_count; ++index) {
    const vec2 morph = texelFetch(pose_rows, int(part.first_morph_row + index)).xy;
    const int texel = 2 * (int(morph.y) * int(part.vertex_count) + gl_VertexIndex);
    morphed_position += morph.x * texelFetch(morph_offsets, texel).xyz;
    morphed_normal += morph.x * texelFetch(morph_offsets, texel + 1).xyz;
  }

  const mat3x4 rows = blended_rows();
  position = vec4(morphed_position, 1.0) * rows;
  normal = turn_normal(mat3(rows), morphed_normal);
  on_skin = rest_position * part.metres_per_unit;
  uv = rest_uv;
  color = rest_color * part.base_color;
  project(position);
}
