#ifndef CANTRIP_RENDER_SURFACE_MODEL_SHARED_H
#define CANTRIP_RENDER_SURFACE_MODEL_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint part_is_skinned = 1U;
const uint part_is_mirrored = 2U;
const uint part_has_normal_map = 4U;

/// The push constants of one part of a model. Its rows are in the frame's pose buffer, where a
/// joint is three rows of local_from_mesh, and an active morph target is (weight, index, 0, 0).
struct PartConstants {
  vec4 base_color;
  vec3 emissive;
  float alpha_cutoff;
  float metallic;
  float roughness;
  float sheen;
  uint flags;
  uint first_joint_row;
  uint first_morph_row;
  uint morph_count;
  uint vertex_count;
  float metres_per_unit;  ///< Of the mesh, as it is drawn.
};

CANTRIP_SHARED_END

#endif
