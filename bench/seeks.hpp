#pragma once

#include "bench/long_take.hpp"
#include "bench/timing.hpp"

namespace cantrip {

/// The frame at `to`, straight after one at `from`, against the same frame when it is played up to.
/// Each time is the median of several tries.
struct Seek {
  Ticks from = 0;
  Ticks to = 0;
  double seek_ms = 0.0;
  double played_ms = 0.0;

  double ratio() const { return seek_ms / played_ms; }
  double added_ms() const { return seek_ms - played_ms; }
};

struct SeekComparison {
  Seek median;  ///< By its ratio, as is the worst.
  Seek worst;
  Seek most_added;
};

/// Of at least one seek.
SeekComparison compare_seeks(std::vector<Seek> seeks);

struct SeekCosts {
  std::size_t events = 0;  ///< In the take.
  std::size_t count = 0;   ///< Of different seeks.
  SeekComparison frame;    ///< On the wall, until the GPU has finished.
  SeekComparison cpu;      ///< Evaluating, recording and submitting.
  double revise_ms = 0.0;  ///< For Scene::revise to play the whole take again.
};

struct Seeks {
  SeekCosts costs;
  Timing timing;  ///< Of the frames that were played up to.
};

/// Plays a long take into a scene. Then comes to seeded moments after `earliest` by playing, from
/// the take's start, from its end, and by a short scrub backward.
Seeks time_seeks(gpu::Device& device, Scene& scene, const TakeRecipe& take, Ticks earliest,
                 const FrameDrawer& draw);

}  // namespace cantrip
