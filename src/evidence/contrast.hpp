#pragma once

#include "evidence/album.hpp"

namespace cantrip {

/// WCAG's least for graphics that carry meaning. Under it is a warning, unless a brief says more.
inline constexpr double advised_contrast = 3.0;

struct ContrastReading {
  std::string indicator;
  std::string_view stage;
  Look look;
  double ratio = 1.0;
};

/// Of an ability's aim indicator and of each `indicator` layer: on the dark stage and the pale one,
/// plain and in high contrast. Each is drawn alone, and held against the bare stage.
std::vector<ContrastReading> measure_contrast(Darkroom& darkroom, const Framing& framing,
                                              Album& album);

}  // namespace cantrip
