#version 460
// The G-buffer's normals in the world's axes, from -1 at black to 1 at full red, green and blue.

#include "render/debug/debug_kernel.glsl"
#include "render/octahedral.glsl"

layout(binding = 3) uniform sampler2D shape_map;

vec3 show(ivec2 pixel) {
  if (depth_at(pixel) >= sky_depth) {
    return empty_sky;
  }
  return 0.5 + 0.5 * from_octahedron(surface_texel(shape_map, pixel).xy);
}
