#pragma once

#include "kits/flow/course.hpp"

namespace cantrip::flow {

/// Works out what springs, drains, tools and breaches do in a step. Each acts for just as long as
/// it was on, so no step has to end where one starts or stops.
class Deposits {
 public:
  explicit Deposits(const Grid& grid) : grid_(grid), places_(grid.count(), no_place) {}

  /// No cell comes twice. Valid until the next call.
  std::span<const Deposit> between(const Course& course, Ticks after, Ticks until);

 private:
  static constexpr uint no_place = ~0U;

  Deposit& at(ivec2 cell);
  void add_tool(const Tool& tool, const Forcing& forcing, Ticks from, Ticks to);

  Grid grid_;
  std::vector<uint> places_;  ///< Of each cell's deposit in the list.
  std::vector<Deposit> list_;
};

/// The depth that falls on every cell between two times, less what the ground and the air take.
double net_rain_between(const Course& course, Ticks after, Ticks until);

/// From springs, rain and pouring, in cubic metres a second.
double inflow_of(const Start& start, const Forcing& forcing);

}  // namespace cantrip::flow
