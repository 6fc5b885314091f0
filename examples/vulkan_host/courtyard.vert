#version 460
// One block for each instance, of 36 vertices.

#include "world.h"

layout(push_constant) uniform Push {
  mat4 clip_from_world;
};
layout(location = 0) out vec3 position;
layout(location = 1) flat out vec3 normal;

const vec2 corners[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

void main() {
  const int face = gl_VertexIndex / 6;
  normal = mat3(face < 3 ? 1.0 : -1.0)[face % 3];
  const vec2 corner = corners[gl_VertexIndex % 6];
  const vec3 on_cube = normal + normal.zxy * corner.x + abs(normal.yzx) * corner.y;

  const Block block = blocks[gl_InstanceIndex];
  position = vec3(block.x, 0.0, block.z) + 0.5 * block.size * (on_cube + vec3(0.0, 1.0, 0.0));
  gl_Position = clip_from_world * vec4(position, 1.0);
}
