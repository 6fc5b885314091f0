#pragma once

#include "gui/casing.shared.h"
#include "gui/screen.hpp"

namespace cantrip::gui {

/// A record of a draw list. It is drawn over the picture, and under the screens that are held.
struct Casing {
  Lens lens;
  vec3 centre{0.0F};  ///< In the lens's space.
  quat rotation = no_rotation;
  CasingLook look{};
};

}  // namespace cantrip::gui
