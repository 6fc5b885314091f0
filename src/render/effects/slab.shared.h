#ifndef CANTRIP_RENDER_EFFECTS_SLAB_SHARED_H
#define CANTRIP_RENDER_EFFECTS_SLAB_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A mask has one bit for each primitive of a slab. A summary has one for each word of a mask.
const uint word_bits = 32U;
const uint summary_word_primitives = word_bits * word_bits;

// What a primitive leaves in a pixel. Count and outline are for the debug views: they take in its
// whole quad or triangle, wherever that is in front of the opaque scene.
const uint inking_color = 0U;
const uint inking_count = 1U;    ///< One more in red, and no alpha.
const uint inking_outline = 2U;  ///< Translucent white, along its sides.
const uint inking_bend = 3U;     ///< Refraction in pixels, and its size over the depth. No alpha.

/// A run of the sorted list, which is blended in one go.
struct Slab {
  uvec2 picture_size;
  uvec2 tile_size;
  uvec2 tiles;  ///< Columns and rows.
  uint first;   ///< Its first place in the sorted list.
  uint count;
  uint number;  ///< From 0, which is nearest.
  uint is_last;
  uint summary_words;  ///< For each tile.
  uint shape_resolution;
  float near_distance;
};

/// A primitive made ready to shade: all that does not depend on the pixel is worked out.
///
/// The three edges are linear in the pixel's place. Divided by their sum, they are the weights of
/// the three corners (Olano and Greer, "Triangle Scan Conversion using 2D Homogeneous
/// Coordinates", 1997). A sprite's sum is 1, and a still sprite needs only the first six rows.
struct Stamp {
  vec3 u_edge;
  float depth_scale;  ///< Depth times the sum of the edges.
  vec3 v_edge;
  float hardness;  ///< 1 / softness.
  vec3 second_color;
  float alpha;
  vec3 color_step;   ///< To the first colour.
  float threshold;   ///< Texels of a lower erosion order are gone.
  vec4 tone;         ///< Weights of the margin over the threshold, the normal's u and v, and 1.
  uint cell_corner;  ///< In the shape's layer, as two 16-bit counts of half texels.
  float cell_side;   ///< In texels.
  float sharpness;   ///< Of the eroded edge. Negative if the last three rows are needed.
  float layer;

  vec3 origin_edge;
  uint is_triangle;
  vec2 uv_origin;
  vec2 uv_span;
  float origin_opacity;
  float opacity_step;  ///< Toward the u corner.
  float turbulence;
  float phase;
};

const uint rows_per_stamp = 9U;

// A stamp that wears an effect material has one of these as its layer. Its first two rows are as
// above, and render/coats/coated_stamp.glsl lays out the others.
const float plain_coat_layer = -1.0F;
const float any_coat_layer = -2.0F;

/// The tiles that a slab touches, headed by the group counts of the dispatch that blends them.
struct TileQueueHead {
  uvec3 groups;
  uint count;
};

struct TileState {
  uint queued_by;  ///< 1 + the last slab that queued it.
  uint opaque_threads;
};

CANTRIP_SHARED_END

#endif
