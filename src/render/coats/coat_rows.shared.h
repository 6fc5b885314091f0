// The frame's coats (draw/coat.hpp) as shaders read them: a header, the rows of each coat, and then
// their colour maps. A shader reads only the rows that a coat's flags call for.
#ifndef CANTRIP_RENDER_COATS_COAT_ROWS_SHARED_H
#define CANTRIP_RENDER_COATS_COAT_ROWS_SHARED_H

#include "draw/coat_flags.shared.h"

CANTRIP_SHARED_BEGIN

/// The fog's colour, and pixels for each metre at a depth of 1.
const uint coat_header_row = 0U;

// A rectangle is a first texel of the pool and a size. A map is a scale and an offset of the uv.
const uint row_basics = 0U;  ///< Flags and the colour map's first row, as uints; frame; cover.
const uint row_texture_rectangle = 1U;
const uint row_texture_cells = 2U;  ///< The size of a cell, columns, and frames.
const uint row_texture_map = 3U;
const uint row_noise_rectangle = 4U;
const uint row_noise_map = 5U;
const uint row_mask_rectangle = 6U;
const uint row_last_mips = 7U;  ///< Of the texture, the noise and the mask; and then softness.
const uint row_amounts = 8U;    ///< Of noise, warp and dissolve; and the dissolve's softness.
const uint row_edge = 9U;       ///< Light, and width.
const uint row_rim = 10U;       ///< Light, and power.
const uint row_optics = 11U;    ///< The rim's contact distance, fresnel and refraction.
const uint rows_per_coat = 12U;

/// A colour map is this many straight pieces. A row holds both ends of one, as half floats.
const uint color_map_pieces = 32U;

CANTRIP_SHARED_FUNCTION uint first_row_of_coat(uint coat) {
  return coat_header_row + 1U + coat * rows_per_coat;
}

CANTRIP_SHARED_END

#endif
