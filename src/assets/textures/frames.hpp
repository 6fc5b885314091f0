// Takes frames out of an image, and readies them to be packed.
#pragma once

#include "assets/textures/flipbook.hpp"

namespace cantrip {

struct PixelRectangle {
  uvec2 corner{0};
  uvec2 size{0};

  bool operator==(const PixelRectangle&) const = default;
};

/// The rectangle must lie in the image.
Bitmap cropped(const Bitmap& image, const PixelRectangle& rectangle);

/// In the middle of a clear image that is no smaller. An odd margin has its spare pixel on the
/// right or below, so that no pixel changes.
Bitmap centred_in(const Bitmap& image, uvec2 size);

/// Whether each cell of a grid has a pixel that it shares with no other.
bool grid_fits(uvec2 image, uvec2 grid);

/// A cell's size, to the nearest pixel.
uvec2 grid_frame_size(uvec2 image, uvec2 grid);

/// A cell of a grid that fits, counted along the rows. One that starts between pixels is shifted
/// so that its middle is the frame's, and no pixel that it shares with a neighbour is read.
Bitmap grid_frame(const Bitmap& image, uvec2 grid, uint index, Encoding encoding);

/// Gives each clear pixel the colour of the nearest that are not, so that a filter which ignores
/// alpha brings in no dark fringe.
void bleed_colors(Bitmap& image);

}  // namespace cantrip
