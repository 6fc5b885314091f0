// The frame's list of translucent primitives, as it lies in memory. Emitters do not fill these
// structs themselves: they call the functions of render/effects/emit.glsl.
#ifndef CANTRIP_RENDER_EFFECTS_PRIMITIVE_SHARED_H
#define CANTRIP_RENDER_EFFECTS_PRIMITIVE_SHARED_H

#include "draw/shapes.shared.h"

CANTRIP_SHARED_BEGIN

/// A sprite takes one place in the list. A panel takes two, one for each of its triangles.
const uint primitives_per_panel = 2U;

/// In the place of a surface's `layer`, this bit and a coat's index mark a primitive that wears an
/// effect material. The rest of it is then laid out as render/coats/coated_rows.glsl says.
const uint coated_bit = 0x80000000U;

/// The sort key of a place in the list that holds nothing. Other keys are the bits of a depth.
const uint no_primitive = 0xFFFFFFFFU;

/// Primitives fade in over this many metres beyond the near plane.
const float near_fade_distance = 0.3F;

struct PrimitiveHeader {
  vec2 picture_size;
  uint count;  ///< Places in the list. What is written beyond them is dropped.
  uint padding;
};

/// Where a primitive is: a triangle, or the parallelogram that completes it. Corners are
/// (x * depth, y * depth, depth), with x and y in pixels from the centre of the picture.
struct PrimitiveOutline {
  vec3 origin;
  float softness;
  vec3 u_corner;
  float origin_opacity;
  vec3 v_corner;
  float u_corner_opacity;
  vec2 uv_origin;
  vec2 uv_span;  ///< From the origin to the other two corners.
};

/// What a primitive looks like. PrimitiveLook in emit.glsl explains the fields.
struct PrimitiveSurface {
  vec3 color;
  float alpha;
  vec3 second_color;
  float erosion;
  uint light;   ///< Signed bytes: toward the light along u, along v and to the viewer.
  uint motion;  ///< Turbulence and phase, as 16-bit fractions.
  uint layer;   ///< shape * shape_variants + variant.
  uint is_triangle;
};

CANTRIP_SHARED_END

#endif
