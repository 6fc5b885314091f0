#pragma once

#include "bench/timing.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// What the frames of one cast took on the wall.
struct CastTime {
  double mean_ms = 0.0;
  double slowest_ms = 0.0;
};

struct FirstCast {
  std::string ability;
  CastTime first;
  CastTime later;  ///< The medians of three more.
};

struct FirstCasts {
  std::vector<FirstCast> abilities;
  Timing timing;  ///< Of the frames of all the last casts.
};

/// Starts as the window does, with a rehearsal and an empty stage. Then casts each ability in turn,
/// for `length`, and does that three times more.
FirstCasts time_first_casts(gpu::Device& device, Scene& scene, Ticks length,
                            const FrameDrawer& draw);

}  // namespace cantrip
