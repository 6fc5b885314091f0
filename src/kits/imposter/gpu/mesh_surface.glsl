// The surface of a mesh at a pixel. It takes bindings 10 and 11 too.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_MESH_SURFACE_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_MESH_SURFACE_GLSL

#include "kits/imposter/gpu/mesh_pose.glsl"
#include "render/gbuffer.glsl"

layout(binding = 10) uniform samplerBuffer finish_rows;
layout(binding = 11) uniform sampler2DArray relief_swatches;

FinishRows finish_of(uvec4 facet) {
  const int first = 3 * int(facet.w & 0xFFFFU);
  const vec4 lit = texelFetch(finish_rows, first);
  const vec4 glowing = texelFetch(finish_rows, first + 1);
  const vec4 rest = texelFetch(finish_rows, first + 2);
  return FinishRows(lit.rgb, lit.a, glowing.rgb, glowing.a, rest.x, rest.y, rest.z, rest.w);
}

/// A facet's corners, one to each column.
struct Corners {
  mat3 positions;
  mat3x4 points;  ///< On the screen.
  mat3x2 uvs;
  mat3 normals;
  mat3x4 shades;  ///< Colour and openness.
};

Corners corners_of(MeshPose pose, uvec4 facet) {
  Corners corners;
  for (int index = 0; index < 3; ++index) {
    const uvec4 first = texelFetch(corner_rows, 2 * int(facet[index]));
    const uvec4 second = texelFetch(corner_rows, 2 * int(facet[index]) + 1);
    const vec3 root = unpackUnorm4x8(second.w).rgb;
    corners.positions[index] = blown(pose, first);
    corners.points[index] = pose.pixel_from_model * vec4(corners.positions[index], 1.0);
    corners.uvs[index] = uintBitsToFloat(second.xy);
    corners.normals[index] = from_octahedron(unpackSnorm2x16(second.z));
    corners.shades[index] = vec4(root * root, unpackUnorm4x8(first.w).a);
  }
  return corners;
}

vec3 weights_at(mat3 planes, vec2 offset) {
  const vec3 weights = vec3(offset, 1.0) * planes;
  const float sum = weights.x + weights.y + weights.z;
  return sum != 0.0 ? weights / sum : vec3(1.0 / 3.0);
}

/// The swatch's axes come from the facet's own edges, so a mesh needs no tangents.
vec3 with_relief(vec3 normal, Corners corners, vec2 tilt) {
  const mat2x3 edges = mat2x3(corners.positions[1] - corners.positions[0],
                              corners.positions[2] - corners.positions[0]);
  const mat2 steps = mat2(corners.uvs[1] - corners.uvs[0], corners.uvs[2] - corners.uvs[0]);
  const float handedness = sign(determinant(steps));
  const vec3 along_u = unit_or_zero(edges * vec2(steps[1].y, -steps[0].y)) * handedness;
  const vec3 along_v = unit_or_zero(edges * vec2(-steps[1].x, steps[0].x)) * handedness;
  return along_u * tilt.x - along_v * tilt.y + normal * sqrt(max(1.0 - dot(tilt, tilt), 0.01));
}

/// Its normal is in the model's axes, and of any length.
Surface mesh_surface(Placed placed, uint piece, ivec2 pixel, out Airiness air) {
  const MeshPose pose = pose_of(placed, lens_of(0U));
  const uvec4 facet = facet_of(pose, piece);
  const FinishRows finish = finish_of(facet);
  const Corners corners = corners_of(pose, facet);

  float area;
  const mat3 planes = corner_planes(corners.points, vec2(pixel), area);
  const vec3 weights = clamp(weights_at(planes, vec2(0.0)), 0.0, 1.0);
  const vec2 uv = corners.uvs * weights;
  const vec2 across = corners.uvs * weights_at(planes, vec2(1.0, 0.0)) - uv;
  const vec2 down = corners.uvs * weights_at(planes, vec2(0.0, 1.0)) - uv;
  const vec3 color = textureGrad(color_swatches, vec3(uv, finish.color_layer), across, down).rgb;
  const vec4 relief = textureGrad(relief_swatches, vec3(uv, finish.relief_layer), across, down);

  const vec4 shade = corners.shades * weights;
  const vec3 normal =
      with_relief(unit_or_zero(corners.normals * weights), corners, 2.0 * relief.xy - 1.0);
  air = Airiness(shade.a, finish.translucency);
  return Surface(color * finish.color * shade.rgb, finish.metallic * relief.a,
                 area > 0.0 && finish.keeps_normal == 0.0 ? -normal : normal,
                 finish.roughness * relief.b, finish.emissive, 0.0, false);
}

#endif
