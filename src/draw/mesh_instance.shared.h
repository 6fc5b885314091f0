#ifndef CANTRIP_DRAW_MESH_INSTANCE_SHARED_H
#define CANTRIP_DRAW_MESH_INSTANCE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// One copy of an effect's mesh. The axes and the origin are the columns of local_from_model, which
/// must not mirror.
struct MeshInstance {
  vec4 color;  ///< Straight. Its alpha dissolves what is opaque, and at 0 nothing else is read.
  vec3 x_axis;
  float dissolve;  ///< It dissolves this share of what the material's own leaves.
  vec3 y_axis;
  float seed;  ///< From 0 to 1. It moves the noise, so that equal pieces differ.
  vec3 z_axis;
  float frame;  ///< Added to the coat's own.
  vec3 origin;
  float padding;
};

const uint rows_per_mesh_instance = 5U;

CANTRIP_SHARED_END

#endif
