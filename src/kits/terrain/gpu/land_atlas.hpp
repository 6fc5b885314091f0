#pragma once

#include "gpu/device.hpp"
#include "kits/terrain/heightfield.hpp"

namespace cantrip::terrain {

/// A heightfield's sheets, side by side in four textures.
struct LandAtlas {
  LandAtlas(gpu::Device& device, const Heightfield& land);

  std::array<uvec2, max_sheets> corners{};
  gpu::Texture heights;
  gpu::Texture water;
  gpu::Texture soil;
  gpu::Texture use;
};

}  // namespace cantrip::terrain
