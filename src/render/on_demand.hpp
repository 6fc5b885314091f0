#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// A feature that is made for the first frame that needs it, which is as its scenario loads, and is
/// called only in frames that do. So a kit that is not in a scenario costs it nothing.
std::unique_ptr<RenderFeature> on_demand(gpu::Device& device, const QualitySettings& quality,
                                         bool (*is_needed)(const DrawList&), FeatureFactory make);

/// The same for a `Feature(device, quality)` that draws the records of one type.
template <typename Feature, typename Record>
std::unique_ptr<RenderFeature> on_demand(gpu::Device& device, const QualitySettings& quality) {
  return on_demand(
      device, quality, [](const DrawList& list) { return !list.all<Record>().empty(); },
      [](gpu::Device& own_device, const QualitySettings& own) -> std::unique_ptr<RenderFeature> {
        return std::make_unique<Feature>(own_device, own);
      });
}

}  // namespace cantrip
