#pragma once

#include "flash/analyser.hpp"

namespace cantrip {

/// A still of 1280x720: the verdict, luminance and both risks over time, and where it flashes.
Bitmap plot_flashes(const FlashReport& report);

}  // namespace cantrip
