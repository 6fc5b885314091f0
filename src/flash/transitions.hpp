// Follows each pixel through its peaks and valleys, as WCAG 2.2 defines them under "general flash
// and red flash thresholds". BT.1702's 20 and 160 cd/m2 are the same steps, with white at 200.
#pragma once

#include <array>

#include "flash/analyser.hpp"
#include "flash/bit_plane.hpp"

namespace cantrip {

/// The changes of one kind in one frame. Each opposes its pixel's last, so two make a flash.
struct Transitions {
  SparsePlane changed;
  BitPlane rose;  ///< Whether each pixel's latest change, however old, was to brighter or to red.
};

struct RunHistory;

class TransitionFinder {
 public:
  TransitionFinder(const Bitmap& first, SmallSteps small_steps);
  ~TransitionFinder();
  TransitionFinder(const TransitionFinder&) = delete;
  TransitionFinder& operator=(const TransitionFinder&) = delete;

  void advance(const Bitmap& frame);

  /// By FlashKind.
  const std::array<Transitions, 2>& transitions() const { return transitions_; }

  float mean_luminance() const;

 private:
  /// Up to a word's worth of pixels.
  void advance_run(std::span<const Rgba8> colors, std::size_t first_pixel, std::size_t word);

  SmallSteps small_steps_;
  std::vector<Rgba8> previous_;
  std::vector<RunHistory> histories_;
  std::array<Transitions, 2> transitions_;
  std::int64_t total_light_ = 0;
};

}  // namespace cantrip
