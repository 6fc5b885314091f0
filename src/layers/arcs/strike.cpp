#include "layers/arcs/strike.hpp"

#include "core/phase.hpp"

namespace cantrip {
namespace {

/// Multiples of these spread evenly over the unit interval, and owe nothing to each other.
constexpr float rank_step = golden_step;
constexpr float end_step = 0.414214F;
constexpr float sector_step = 0.259921F;

}  // namespace

ArcClock::ArcClock(const Arcs& arcs, const LayerFrame& frame, uint arc)
    : arc_(arc),
      dice_(frame.dice(arc)),
      period_(dice_.between(0, shortest_arc_period, longest_arc_period) / arcs.rate),
      lead_(dice_.roll(1)) {}

std::int64_t ArcClock::count_at(double age) const {
  return static_cast<std::int64_t>(std::floor(age / period_ + lead_));
}

ArcStrike ArcClock::strike(std::int64_t count) const {
  const auto number = static_cast<uint>(count);
  const Dice dice = dice_.of(number);
  const float standing = 1.0F - arc_rank(arc_);
  return {.arc = arc_,
          .number = number,
          .dice = dice,
          .start = (static_cast<double>(count) - lead_) * period_,
          .power = standing * standing * dice.between(0, 0.7F, 1.0F)};
}

float arc_rank(uint arc) {
  return glm::fract(static_cast<float>(arc) * rank_step);
}

float arc_sector(uint arc) {
  return glm::fract(static_cast<float>(arc) * sector_step);
}

ArcEnd arc_end(const Arcs& arcs, uint arc) {
  const float lot = glm::fract(static_cast<float>(arc) * end_step);
  const float grounded = leaves_a_body(arcs) ? arcs.ground_share : 0.0F;
  if (lot < grounded) {
    return ArcEnd::ground;
  }
  const bool may_loop = leaves_a_body(arcs) || arcs.placement == ArcPlacement::uprights;
  return may_loop && lot < glm::mix(grounded, 1.0F, arcs.loop_share) ? ArcEnd::body : ArcEnd::air;
}

}  // namespace cantrip
