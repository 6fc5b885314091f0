#pragma once

#include "gpu/device.hpp"
#include "kits/terrain/heightfield.hpp"

namespace cantrip::terrain {

/// A heightfield's sheets, side by side in five textures.
struct LandAtlas {
  LandAtlas(gpu::Device& device, const Heightfield& land);

  /// Copies in whatever has been touched since the last call.
  void refresh(gpu::FrameGraph& graph, const Heightfield& land);

  std::array<uvec2, max_sheets> corners{};
  gpu::Texture heights;
  gpu::Texture water;
  gpu::Texture soil;
  gpu::Texture use;
  gpu::Texture sediment;

 private:
  template <typename Texel>
  void patch(gpu::FrameGraph& graph, const gpu::Texture& texture, const Sheet& map,
             const std::vector<Texel>& layer, CellBox box);

  std::uint64_t revision_;
  std::vector<std::byte> patch_;
};

}  // namespace cantrip::terrain
