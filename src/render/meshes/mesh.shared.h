#ifndef CANTRIP_RENDER_MESHES_MESH_SHARED_H
#define CANTRIP_RENDER_MESHES_MESH_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint mesh_is_boxed = 1U;  ///< The coat is cast on by a box, whatever its uvs are.
const uint mesh_has_holes = 2U;
const uint mesh_shows_backs = 4U;
const uint mesh_has_own_colors = 8U;

/// A Vertex (assets/model.hpp) is this many pairs of floats.
const uint pairs_per_vertex = 9U;

/// The first push constants of one part of an effect's mesh.
struct MeshConstants {
  vec3 centre;      ///< Of its bounds. With the next, it puts the mesh in a unit box.
  float unit_size;  ///< 1 over their longest side.
  uint coat;
  uint flags;
  uint first_instance;
  uint triangle_count;
};

CANTRIP_SHARED_END

#endif
