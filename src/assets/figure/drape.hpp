// Follow-through, worked out once when the clips are made. Each joint of a cloth chain is tied by
// a damped spring to where gravity and the wind would hang it, then kept off the legs and the
// floor.
#pragma once

#include "assets/figure/stance.hpp"

namespace cantrip::figure {

/// A clip's frames, evenly spaced. If it loops, the frame after the last would be the first.
struct Performance {
  float duration = 0.0F;
  float frame_time = 0.0F;
  bool loops = false;
  std::vector<Posture> postures;
  std::vector<vec3> winds;  ///< Stance::wind, for each posture.
};

/// Places the bones of the cloak, the skirt, the sleeves and the hood's tail in every frame.
void drape(Performance& performance);

}  // namespace cantrip::figure
