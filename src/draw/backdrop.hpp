#pragma once

#include "core/math.hpp"

namespace cantrip {

/// With one of these in its list, a frame shows a plain colour in place of the sky, and of level
/// ground at the floor's height. That ground is unseen, and still hides what lies under it.
struct PlainBackdrop {
  vec3 color{0.0F};      ///< Linear light.
  uint gutter = 0;       ///< The picture fades to the colour over this many pixels at each edge.
  uint shows_marks = 0;  ///< Unless 0, the ground's marks lie on the colour.
};

}  // namespace cantrip
