// A hoop as a whole. Its own frame has the crown toward +Y, and the caster toward -Z.
#pragma once

#include "layers/hoop/hoop.hpp"

namespace cantrip {

/// The ages at which a hoop's stages begin and end.
struct HoopTimes {
  explicit HoopTimes(const Hoop& hoop);

  float rise;   ///< It starts to hinge up.
  float stand;  ///< It is farthest past upright.
  float open;   ///< The rift appears.
  float slam;   ///< The rift meets the rim.
};

/// From upright at 0 to lying at a right angle, with the crown away from the caster.
float hoop_lean(const Hoop& hoop, double age);

/// How far it has turned in its plane, from +Y toward +X.
float hoop_spin(const Hoop& hoop, double age);

/// Its centre and its frame at an age, spin included. On a hillside it lies with the slope, and
/// stands upright.
Placement hoop_pose(const Hoop& hoop, const LayerFrame& frame, double age);

}  // namespace cantrip
