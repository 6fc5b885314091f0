// Plays every look from start to end, for the playback, the flashes and the coverage.
#pragma once

#include "evidence/album.hpp"

namespace cantrip {

/// The share of a region that is covered, in each frame.
struct CoverageSeries {
  std::vector<double> shares;
  double peak = 0.0;
  Ticks peak_time = 0;
};

struct ScreenedLook {
  Look look;
  std::vector<FlashReport> flashes;  ///< For each standard.
  CoverageSeries screen;
  std::vector<CoverageSeries> regions;  ///< For each that is to be kept clear.
  double most_seen = 0.0;               ///< The largest share that changes even a little.
  JsonValue reel;                       ///< Its playback.

  bool flashes_too_much() const { return !std::ranges::all_of(flashes, &FlashReport::passed); }
};

/// In the order of Subject::looks.
std::vector<ScreenedLook> screen_looks(Darkroom& darkroom, const Framing& framing,
                                       const Demands& demands, Album& album,
                                       const std::function<void(std::string_view)>& on_step);

/// The playback of an action's motion, with no effects.
JsonValue bare_reel(Darkroom& darkroom, const Framing& framing, Album& album);

/// When most is covered for more than an instant: a moment that stands for the whole.
Ticks fullest_moment(const CoverageSeries& series, const CaptureSettings& settings);

/// The worst frame of the screen and of each region, with the regions drawn.
void show_coverage(Darkroom& darkroom, const Framing& framing, const Demands& demands,
                   std::span<const ScreenedLook> looks, Album& album);

/// The look that covers most of a region, or with none of the screen.
const ScreenedLook& most_covering(std::span<const ScreenedLook> looks,
                                  std::optional<std::size_t> region = {});

}  // namespace cantrip
