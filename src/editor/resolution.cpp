#include "editor/resolution.hpp"

namespace cantrip {
namespace {

constexpr int slow_frames_to_shrink = 3;
constexpr double roomy_seconds_to_grow = 1.5;
constexpr double share_of_budget_to_grow = 0.9;

}  // namespace

double ResolutionController::cost_at(std::size_t step, double cost_now) const {
  const double ratio = scales.at(step) / scale();
  return cost_now * ratio * ratio;
}

void ResolutionController::add_frame(double cost_seconds, double elapsed_seconds) {
  if (cost_seconds > budget_) {
    // The quickest of the slow frames decides how far to go, so that one stall counts for little.
    least_slow_cost_ = slow_frames_ == 0 ? cost_seconds : std::min(least_slow_cost_, cost_seconds);
    ++slow_frames_;
  } else {
    slow_frames_ = 0;
  }
  const bool is_roomy =
      step_ > 0 && cost_at(step_ - 1, cost_seconds) < budget_ * share_of_budget_to_grow;
  roomy_seconds_ = is_roomy ? roomy_seconds_ + elapsed_seconds : 0.0;

  if (slow_frames_ == slow_frames_to_shrink) {
    std::size_t step = step_;
    while (step + 1 < scales.size() && cost_at(step, least_slow_cost_) > budget_) {
      ++step;
    }
    step_ = step;
    slow_frames_ = 0;
  } else if (roomy_seconds_ >= roomy_seconds_to_grow) {
    --step_;
    roomy_seconds_ = 0.0;
  }
}

uvec2 scaled_size(uvec2 size, float scale) {
  return glm::max(glm::round(vec2(size) * scale), 1.0F);
}

}  // namespace cantrip
