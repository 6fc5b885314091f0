#pragma once

#include "assets/image.hpp"

namespace cantrip {

/// How far into the step to the next frame `soon` is drawn.
inline constexpr int flow_substeps = 4;

/// How many pixels each pixel of `now` moves to reach `next`, to the right and down. The pictures
/// are as srgb_encoded gives them. `soon` lets small, fast things be followed, which would have
/// left their own outlines by `next`. Empty pixels take the motion of what is nearest.
ImageOf<vec2> optical_flow(const HdrImage& now, const HdrImage& soon, const HdrImage& next);

}  // namespace cantrip
