#pragma once

#include "kits/terrain/stamps/stamps.hpp"

namespace cantrip::terrain {

/// What can change while a terrain is shown.
struct Climate {
  float snow_line = 900.0F;
  float wetness = 0.3F;
  float autumn = 0.4F;
};

/// The `terrain` entity.
struct TerrainPlan {
  float size = 2048.0F;
  uint resolution = 512;
  float base = 0.0F;
  float erosion = 1.0F;
  float surroundings = 1.0F;
  uint seed = 0;
  float meadow = 0.0F;
  Climate climate;
};

Fields fields(Tag<Climate>);
Fields fields(Tag<TerrainPlan>);

/// Stamps the land with those of the entities that are stamps, in order. While anything holds a
/// land that was built from the same, that is given again. Throws bad input.
std::shared_ptr<const Heightfield> build_land(const TerrainPlan& plan,
                                              std::span<const Entity* const> entities);

/// The same entities, but with no lake before a landform or a dam. Water that can run must be
/// filled into the ground as it ends up.
std::vector<const Entity*> with_lakes_filled_late(std::span<const Entity* const> entities);

}  // namespace cantrip::terrain
