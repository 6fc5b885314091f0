#pragma once

#include <array>
#include <cstddef>

#include "core/math.hpp"

namespace cantrip {

/// Chooses how large to render the scene, so that a frame fits a time budget.
///
/// It shrinks after a few slow frames in a row, and grows only once the next size has looked
/// affordable for a while. Its guess at that size's cost supposes that all of a frame's time goes
/// with its area, which errs high, so a steady load does not make it go back and forth.
class ResolutionController {
 public:
  static constexpr std::array scales{1.0F, 0.75F, 0.5F, 1.0F / 3.0F};

  explicit ResolutionController(double budget_seconds, std::size_t first_step = 0)
      : budget_(budget_seconds), step_(first_step) {}

  /// Of each side of the picture.
  float scale() const { return scales.at(step_); }

  /// Takes the cost of a frame that was rendered at `scale()`, and the time since the last one.
  void add_frame(double cost_seconds, double elapsed_seconds);

 private:
  double cost_at(std::size_t step, double cost_now) const;

  double budget_;
  std::size_t step_;
  int slow_frames_ = 0;
  double least_slow_cost_ = 0.0;
  double roomy_seconds_ = 0.0;
};

/// At least one pixel each way.
uvec2 scaled_size(uvec2 size, float scale);

}  // namespace cantrip
