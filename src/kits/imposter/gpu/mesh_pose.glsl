// A planting's mesh in the wind. It takes bindings 5 to 7.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_MESH_POSE_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_MESH_POSE_GLSL

#include "kits/imposter/gpu/wood.glsl"

layout(binding = 5) uniform usamplerBuffer corner_rows;
layout(binding = 6) uniform usamplerBuffer facet_rows;
layout(binding = 7) uniform sampler2DArray color_swatches;

/// All that is the same for each corner of one planting.
struct MeshPose {
  mat4 pixel_from_model;
  vec2 lean;    ///< The slope that the wind gives it.
  float top;    ///< Its height.
  vec3 bowing;  ///< The way and the strength in which its boughs swing.
  float phase;
  uint first_facet;
};

MeshPose pose_of(Placed placed, Lens lens) {
  const mat3 turn = placed.local_from_model * placed.scale;
  const mat4 local_from_model =
      mat4(vec4(turn[0], 0.0), vec4(turn[1], 0.0), vec4(turn[2], 0.0), vec4(placed.position, 1.0));
  const vec2 wind = wind_on(placed);
  return MeshPose(lens.pixel_from_local * local_from_model, wind * placed.species.flex,
                  max(placed.species.centre.y + placed.species.half_height, 1e-3),
                  0.707 * vec3(wind.x, length(wind), wind.y),
                  wood.wind_phases.z + tau * placed.roll, placed.species.first_facet);
}

uvec4 facet_of(MeshPose pose, uint piece) {
  return texelFetch(facet_rows, int(pose.first_facet + piece));
}

/// From the first of a corner's rows, to its place in the model as the wind has it.
vec3 blown(MeshPose pose, uvec4 row) {
  const vec3 rest = uintBitsToFloat(row.xyz);
  const vec3 motion = unpackUnorm4x8(row.w).xyz * vec3(motion_scales, tau);
  const float height = max(rest.y, 0.0);
  const vec2 bend = pose.lean * height * (0.3 + 0.7 * height / pose.top);
  const float swing = motion.x * sin(pose.phase + motion.z);
  const float shake = motion.y * sin(wood.wind_phases.w + dot(rest, vec3(3.1, 2.3, 4.3)));
  return rest + vec3(bend.x, 0.0, bend.y) + pose.bowing * swing + pose.bowing.yzx * shake;
}

/// The weights of a triangle's corners, each over w, as planes in a pixel's x, y and 1 (Olano and
/// Greer, "Triangle Scan Conversion using 2D Homogeneous Coordinates", 1997). They are from the
/// pixel `from`, which should be near, and times the determinant, which is negative for a front.
mat3 corner_planes(mat3x4 points, vec2 from, out float determinant) {
  const vec3 a = vec3(points[0].xy - from * points[0].w, points[0].w);
  const vec3 b = vec3(points[1].xy - from * points[1].w, points[1].w);
  const vec3 c = vec3(points[2].xy - from * points[2].w, points[2].w);
  determinant = dot(a, cross(b - a, c - a));
  return mat3(cross(b, c - b), cross(c, a - c), cross(a, b - a));
}

#endif
