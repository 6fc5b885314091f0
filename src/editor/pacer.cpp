#include "editor/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

/// Solving may take this long in a frame, or as long as the drawing if that is longer.
constexpr double least_solving_budget = 0.1;

constexpr double shortest_played_step = 0.004;
constexpr double longest_played_step = 1.0;
constexpr double pace_memory_seconds = 1.0;

}  // namespace

void Pacer::add_frame(const Costs& costs) {
  if (costs.played <= 0.0) {
    return;
  }
  // It moves by at most a factor a frame, since a solver's steps come unevenly, and a seek or a new
  // pipeline is slow only once.
  const double budget = std::max(least_solving_budget, costs.drawing);
  const double fitting = costs.played * budget / std::max(costs.solving, 1e-6);
  limit_ = std::clamp(std::clamp(fitting, 0.5 * limit_, 1.25 * limit_), shortest_played_step,
                      longest_played_step);
  pace_ = std::lerp(costs.played / costs.elapsed, pace_,
                    std::exp(-costs.elapsed / pace_memory_seconds));
}

}  // namespace cantrip
