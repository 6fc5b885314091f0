#pragma once

#include "gpu/device.hpp"
#include "kits/imposter/wood.hpp"

namespace cantrip::imposter {

/// The species of a wood on a device: their meshes, their swatches and their imposters.
struct Stock {
  /// Bakes what the cache does not have.
  Stock(gpu::Device& device, const Wood& wood);

  /// Whether it would be the same for that wood, as it is after most edits to a scenario.
  bool serves(const Wood& wood) const;

  std::vector<Species> species;
  baker::BakeSettings settings;

  gpu::StaticBuffer species_rows;
  gpu::StaticBuffer corner_rows;
  gpu::StaticBuffer facet_rows;
  gpu::StaticBuffer finish_rows;
  gpu::Texture color_swatches;
  gpu::Texture relief_swatches;
  std::array<gpu::Texture, baker::map_count> atlases;
};

gpu::StaticBuffer upload_plantings(gpu::Device& device, const Wood& wood);

}  // namespace cantrip::imposter
