// What the two fragment shaders of an opaque mesh share: where its coat lies, and what that cuts
// away. So its shadow has the same holes as it has.
#ifndef CANTRIP_RENDER_MESHES_OPAQUE_COAT_GLSL
#define CANTRIP_RENDER_MESHES_OPAQUE_COAT_GLSL

#define COATS_BINDING 2
#define POOL_BINDING 7
#include "assets/meshes/box_mapping.shared.h"
#include "render/coats/coat.glsl"
#include "render/meshes/mesh.shared.h"
#include "render/noise.glsl"
#include "render/surface/model.shared.h"

layout(push_constant) uniform Push {
  MeshConstants mesh;
  PartConstants part;
};

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 2) in vec3 in_box;
layout(location = 3) flat in vec3 box_normal;
layout(location = 4) flat in vec3 moment;  // The dissolve, the seed and the frame.

/// `facing` is the cosine between the normal and the way to the eye.
CoatPoint coat_point(float facing) {
  const vec2 place = (mesh.flags & mesh_is_boxed) != 0U ? box_uv(in_box, box_normal) : uv;
  const vec2 across = dFdx(place);
  const vec2 down = dFdy(place);
  const float no_surface_behind = 1e6;
  return CoatPoint(place, sqrt(across * across + down * down), vec3(0.0, 0.0, facing), moment.z,
                   moment.x, moment.y, no_surface_behind);
}

struct MeshCut {
  bool is_gone;
  float glow;  ///< The share of the edge's light. It is hottest among the last crumbs.
};

/// With no noise in its coat it dissolves by one that fills its box, which needs no uvs. It cannot
/// be half there, so over the dissolve's softness it crumbles.
MeshCut cut_at(CoatHead coat, CoatPoint point, CoatTaps taps) {
  if ((mesh.flags & mesh_has_holes) == 0U) {
    return MeshCut(false, 0.0);
  }
  const vec3 place = in_box + 19.0 * point.seed;
  const float crumbs = value_noise(31.0 * place.zxy);
  const float patches = 0.68 * value_noise(3.5 * place) + 0.32 * value_noise(9.0 * place.yzx);
  const float order = has(coat, coat_has_noise) ? taps.noise.z : smoothstep(0.08, 0.92, patches);
  const Dissolved left = dissolved(coat, order * taps.mask, point.dissolve);
  return MeshCut(left.kept <= 0.99 * crumbs || taps.mask < 0.5,
                 left.heat * left.heat * mix(1.0, 0.15, left.kept * (2.0 - left.kept)));
}

#endif
