#pragma once

#include "kits/terrain/gpu/land_atlas.hpp"
#include "kits/terrain/gpu/land_view.shared.h"
#include "kits/terrain/records.hpp"
#include "render/feature.hpp"

namespace cantrip::terrain {

/// One land of the frame that is being recorded. The frame's notes have one for each LandRecord.
struct ShownLand {
  const LandRecord* record = nullptr;
  const CoverLook* cover = nullptr;  ///< Null if that feature is off.
  LandView view{};
  float above_ground = 0.0F;  ///< The eye, in metres.

  uvec2 fan_size{0};  ///< Spokes and rings.
  uint spokes_in_view = 0;

  // The five bindings of land.glsl.
  gpu::Binding constants;
  gpu::Binding heights;
  gpu::Binding levels;
  gpu::Binding soil;
  gpu::Binding use;

  gpu::Binding sediment;  ///< For sediment.glsl.
};

/// For the draw list's LandRecord of that index.
ShownLand show_land(const PassContext& context, uint index, const LandAtlas& atlas);

}  // namespace cantrip::terrain
