#pragma once

#include <vector>

#include "render/effects/shape_atlas.shared.h"

namespace cantrip {

using ShapeTexel = glm::vec<4, std::uint8_t>;

/// Every generated shape at every level of detail, laid out as shape_atlas.shared.h says.
struct ShapeAtlas {
  uvec2 layer_size{0};
  std::vector<ShapeTexel> texels;

  std::size_t place_of(uint layer, uvec2 texel) const {
    return (std::size_t{layer} * layer_size.y + texel.y) * layer_size.x + texel.x;
  }
};

ShapeAtlas bake_shapes(uint resolution);

}  // namespace cantrip
