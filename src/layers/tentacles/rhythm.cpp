#include "layers/tentacles/rhythm.hpp"

namespace cantrip {
namespace {

/// The square root of 3, less 1: it spaces any count of arms evenly through the cycle.
constexpr float phase_step = 0.732051F;

/// The share by which a fully scattered arm's period may differ, so that the roll never repeats.
constexpr float period_jitter = 0.08F;

/// The share of a short layer that its arms have to come up and land their finale in.
constexpr double hurried_share = 0.75;

/// When the last arm is up, unless they are hurried.
double all_risen(const Tentacles& ring) {
  return double{ring.sweep} + ring.stagger + ring.rise_time;
}

/// The four moves, which are squeezed if their shares add up to more than the cycle.
ArmStrike strike_within(const Tentacles& ring, float period) {
  const float shares = ring.rear_share + ring.whip_share + ring.press_share + ring.peel_share;
  const float unit = period / std::max(shares, 1.0F);
  return {.rear = ring.rear_share * unit,
          .whip = ring.whip_share * unit,
          .press = ring.press_share * unit,
          .peel = ring.peel_share * unit};
}

double finale_landing(const Tentacles& ring, const LayerFrame& frame) {
  const double earliest = std::min(all_risen(ring), hurried_share * frame.span);
  return std::max(frame.span - ring.finale_lead, earliest);
}

/// What the times of a move are multiplied by, so that it takes no longer than it has.
float squeeze_into(double available, double wanted) {
  return available < wanted ? static_cast<float>(available / wanted) : 1.0F;
}

/// Below 1 if the arms must hurry to be up for the finale.
float entrance_squeeze(const Tentacles& ring, const LayerFrame& frame) {
  return ring.finale ? squeeze_into(finale_landing(ring, frame), all_risen(ring)) : 1.0F;
}

}  // namespace

ArmStrike StrikeCycle::at(std::int64_t index) const {
  ArmStrike strike = first;
  strike.landing += period * static_cast<double>(index);
  return strike;
}

std::int64_t StrikeCycle::first_from(double age) const {
  return static_cast<std::int64_t>(std::max(std::ceil((age - first.landing) / period), 0.0));
}

std::optional<ArmStrike> finale_of(const Tentacles& ring, const LayerFrame& frame) {
  if (!ring.finale) {
    return std::nullopt;
  }
  ArmStrike strike = strike_within(ring, ring.cycle_time);
  strike.landing = finale_landing(ring, frame);
  strike.rear *= ring.finale_rear;
  strike.force = ring.finale_rear;
  strike.press = ring.finale_hold;

  const float squeeze = squeeze_into(strike.landing, strike.rear + strike.whip);
  strike.rear *= squeeze;
  strike.whip *= squeeze;
  return strike;
}

StrikeCycle cycle_of(const Tentacles& ring, const Member& member, const LayerFrame& frame) {
  const float jitter = ring.cycle_scatter * period_jitter * member.signed_roll(ArmRoll::period);
  const float period = ring.cycle_time * (1.0F + jitter) / (member.is_whip ? ring.whip_pace : 1.0F);
  const float phase = ring.cycle_scatter * member.spread(ArmRoll::period, phase_step);

  StrikeCycle cycle{.first = strike_within(ring, period), .period = period};
  cycle.first.landing = all_risen(ring) + phase * period;

  // An arm sits out any strike that it could not be up from before the finale comes down.
  double last = frame.span;
  if (const std::optional<ArmStrike> finale = finale_of(ring, frame)) {
    last = finale->landing - finale->whip - cycle.first.press - cycle.first.peel;
  }
  cycle.count = cycle.first_from(last);
  return cycle;
}

double shortest_period(const Tentacles& ring, bool is_whip) {
  return ring.cycle_time * (1.0F - ring.cycle_scatter * period_jitter) /
         (is_whip ? ring.whip_pace : 1.0F);
}

double arrival_of(const Tentacles& ring, const Member& member, const ArmSeat& seat,
                  const LayerFrame& frame) {
  const float delay = ring.sweep * seat.way_round + ring.stagger * member.roll(ArmRoll::delay);
  return delay * entrance_squeeze(ring, frame);
}

float rise_time_of(const Tentacles& ring, const LayerFrame& frame) {
  return ring.rise_time * entrance_squeeze(ring, frame);
}

double departure_of(const Tentacles& ring, const Member& member, const LayerFrame& frame) {
  return frame.duration + ring.withdraw_stagger * member.roll(ArmRoll::leave);
}

}  // namespace cantrip
