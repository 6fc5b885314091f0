#pragma once

#include "kits/terrain/gpu/shown_land.hpp"
#include "kits/water/gpu/water_view.shared.h"
#include "kits/water/records.hpp"

namespace cantrip::water {

/// The waves of one land. The frame's notes have one for each WaterRecord, whose height is 0 if
/// its world has no waves.
struct ShownWaves {
  uint land = 0;  ///< Among the LandRecords.
  WaveView view{};

  // The four bindings of waves.glsl.
  gpu::Binding constants;
  std::array<gpu::Binding, wave_layers> layers;
};

/// Sums a sea's spectrum into its layers, at a frame's time.
class WaveMaker {
 public:
  WaveMaker(gpu::Device& device, const QualitySettings& quality);

  /// `look` is null where there are no waves.
  ShownWaves show(gpu::FrameGraph& graph, uint land, const terrain::LandRecord& record,
                  const WaveLook* look) const;

 private:
  gpu::Image sum_layer(gpu::FrameGraph& graph, const WaveBand& band) const;

  uint layer_side_;
  gpu::Pipeline modes_;
  gpu::Pipeline rows_;
  gpu::Pipeline layer_;
  gpu::Texture calm_;
};

}  // namespace cantrip::water
