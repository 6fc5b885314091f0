#version 460
// Pushes each corner of a sphere out to a boulder's surface.

#include "kits/terrain/gpu/land_boulder_rows.glsl"
#include "render/project.glsl"

layout(binding = 6) uniform samplerBuffer sphere_corners;

layout(location = 0) out vec3 position;
layout(location = 1) flat out uint instance;

void main() {
  instance = uint(this_instance());
  const ListedBoulder boulder = listed_boulder(instance);
  const vec3 way = texelFetch(sphere_corners, gl_VertexIndex).xyz;
  position = boulder.centre +
             turned_by(boulder.turn, boulder.radii * way / boulder_gauge(boulder.seed, way));
  project(position);
}
