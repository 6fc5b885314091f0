#pragma once

#include "gpu/commands.hpp"

namespace cantrip {

/// What the veils of a frame add up to in each pixel. With no veils there are no images.
struct Veils {
  gpu::Image color;  ///< Premultiplied.
  gpu::Image depth;  ///< It means nothing where the colour is zero.
};

}  // namespace cantrip
