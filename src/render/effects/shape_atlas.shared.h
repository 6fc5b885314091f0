// The layout of the array texture that holds the generated shapes.
//
// A layer holds one variant of one shape at every level of detail, each in a square cell with a
// border of one texel. The largest cell is on the left, and the rest are stacked beside it.
//
//   red          coverage
//   green        erosion order: the share of the shape that dissolves before this texel
//   blue, alpha  the u and v of the relief's normal, from -1 to 1
#ifndef CANTRIP_RENDER_EFFECTS_SHAPE_ATLAS_SHARED_H
#define CANTRIP_RENDER_EFFECTS_SHAPE_ATLAS_SHARED_H

#include "render/effects/primitive.shared.h"

CANTRIP_SHARED_BEGIN

/// After the shapes comes one layer of repeating noise, which stirs them.
const uint turbulence_layer = shape_count * shape_variants;
const uint shape_layers = turbulence_layer + 1U;

/// A sheet's height covers this much of its cell.
const float sheet_height = 0.5F;

const uint smallest_cell = 4U;
const uint most_shape_levels = 8U;

/// Strands repeat along u.
CANTRIP_SHARED_FUNCTION bool is_strand_layer(uint layer) {
  return layer >= shape_bolt * shape_variants && layer < turbulence_layer;
}

/// Sheets repeat in both directions. A sprite's shape lies within the circle that fits its cell.
CANTRIP_SHARED_FUNCTION bool is_sheet_layer(uint layer) {
  return layer >= shape_flame_wall * shape_variants && !is_strand_layer(layer);
}

/// `resolution` is the side of the largest cell, without its border.
CANTRIP_SHARED_FUNCTION uvec2 shape_layer_size(uint resolution) {
  return uvec2(resolution + resolution / 2U + 4U, resolution + 2U * most_shape_levels);
}

/// The first texel inside the border of a level's cell.
CANTRIP_SHARED_FUNCTION uvec2 shape_cell_corner(uint resolution, uint level) {
  const uint above = resolution - 2U * (resolution >> level) + 2U * level - 2U;
  return level == 0U ? uvec2(1U) : uvec2(resolution + 3U, above + 1U);
}

CANTRIP_SHARED_END

#endif
