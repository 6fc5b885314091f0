// What the kit's parts put in the draw list.
#pragma once

#include "kits/terrain/plan.hpp"

namespace cantrip::terrain {

struct LandRecord {
  const Heightfield* land = nullptr;
  dvec3 origin{0.0};  ///< The draw list's, in the world's own frame.
  quat local_from_own = no_rotation;
  Climate climate;
  float seconds = 0.0F;  ///< The world's time, which starts again after each `motion_period`.
  float meadow = 0.0F;
  uint unused = 0;
};

/// Ripples and gusts repeat after this many seconds, so that a float can hold their phase.
inline constexpr double motion_period = 1000.0;

/// The `groundCover` entity.
struct CoverLook {
  float grass = 1.0F;
  float wind = 0.5F;
  float boulders = 1.0F;
  uint seed = 0;
};

/// The wind over a land, where another part has one that the grass must agree with.
struct LandWind {
  vec2 way{0.83F, 0.55F};
  float gain = 1.0F;  ///< It multiplies the cover's own.
};

struct LandWindRecord {
  uint land = 0;
  LandWind look;
};

struct CoverRecord {
  uint land = 0;
  CoverLook look;
};

}  // namespace cantrip::terrain
