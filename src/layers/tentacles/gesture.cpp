#include "layers/tentacles/gesture.hpp"

#include "layers/tentacles/rhythm.hpp"

namespace cantrip {
namespace {

// How much of `lean`, `hook`, `rearLean` and `writhe` each knot takes.
constexpr Knots lean_shape{0.5F, 1.5F, 0.7F, 0.0F, 0.0F};
constexpr Knots hook_shape{0.0F, -0.1F, 0.3F, 0.5F, 0.8F};
constexpr Knots rear_shape{0.3F, 0.8F, 1.3F, 1.3F, 0.8F};
constexpr Knots writhe_shape{0.4F, 0.7F, 1.0F, 1.3F, 1.5F};

/// Seconds for the quiver and the flush of a landing to fall to a third.
constexpr float settle_time = 0.22F;
constexpr float shudder_rate = 34.0F;

/// A move that starts at the root and runs to the tip. Every knot has arrived when `done` is 1.
template <typename Ease>
Knots lagging(float done, float lag, Ease ease) {
  Knots shares;
  for (std::size_t knot = 0; knot < posture_knots; ++knot) {
    const float late = lag * static_cast<float>(knot) / (posture_knots - 1);
    shares[knot] = ease(progress(done, late, 1.0F - 0.5F * (lag + late)));
  }
  return shares;
}

/// Gathers speed all the way, as something does that is stopped by the ground.
float ease_into_blow(float t) {
  return t * t * (1.5F - 0.5F * t);
}

ArmPosture resting_posture(const Tentacles& ring, const Member& member, const ArmSeat& seat,
                           double age) {
  const double drift = age * ring.writhe_speed + member.roll(ArmRoll::wave);
  const auto whim = [&](std::size_t which) {
    return wander(member.dice.of(static_cast<uint>(which)), drift - 0.2 * which);
  };
  const float lean = glm::radians(ring.lean) * (1.0F + 0.7F * member.signed_roll(ArmRoll::lean));
  const float hook = glm::radians(ring.hook) * (1.0F + 0.9F * member.signed_roll(ArmRoll::hook));
  const float luck = member.signed_roll(ArmRoll::curl);

  // The caster would see the near and the far arms edge on, so those turn furthest.
  const float edge_on = 0.4F + 0.6F * std::abs(std::cos(pi * seat.way_round));
  const float turn = member.signed_roll(ArmRoll::fan);
  const float fan = edge_on * (std::copysign(0.6F, turn) + 0.4F * turn);

  ArmPosture posture{
      .curl = glm::radians(ring.curl) * (0.95F + 0.2F * luck + 0.25F * whim(2 * posture_knots)),
      .curl_from = 1.0F - ring.curl_length * (1.0F + 0.2F * luck),
      .wave = glm::radians(ring.wave) * (member.is_whip ? 1.4F : 1.0F),
      .yaw = glm::radians(ring.fan) * fan,
      .stretch = ring.height * seat.size};
  for (std::size_t knot = 0; knot < posture_knots; ++knot) {
    const float writhe = glm::radians(ring.writhe) * writhe_shape[knot];
    posture.bend[knot] = hook * hook_shape[knot] - lean * lean_shape[knot] + writhe * whim(knot);
    posture.sway[knot] = 0.7F * writhe * whim(posture_knots + knot);
  }
  return posture;
}

/// How far an arm is through the strikes that it is in. Two overlap only at their ends.
struct Effort {
  float reared = 0.0F;  ///< Above 1 for a finale.
  Knots landed{};
  float shudder = 0.0F;  ///< From -1 to 1.
  float flush = 0.0F;

  void include(const ArmStrike& strike, double age, float lag) {
    const auto since = static_cast<float>(age - strike.landing);
    const float lifted = progress(since, strike.press, strike.peel);
    if (since < -strike.whip - strike.rear || lifted >= 1.0F) {
      return;
    }
    if (since < 0.0F) {
      const float wound = ease_smooth(progress(since, -strike.whip - strike.rear, strike.rear));
      reared = std::max(reared, strike.force * wound);
      flush = std::max(flush, 0.7F * strike.force * wound * wound);
      raise(lagging(progress(since, -strike.whip, strike.whip), lag, ease_into_blow));
      return;
    }
    const float fresh = std::exp(-since / settle_time) * (1.0F - lifted);
    shudder += fresh * std::sin(shudder_rate * since);
    flush = std::max(flush, strike.force * fresh);
    raise(lagging(lifted, lag, [](float t) { return 1.0F - ease_smooth(t); }));
  }

 private:
  void raise(const Knots& shares) {
    for (std::size_t knot = 0; knot < posture_knots; ++knot) {
      landed[knot] = std::max(landed[knot], shares[knot]);
    }
  }
};

Effort effort_of(const Tentacles& ring, const Member& member, const LayerFrame& frame) {
  Effort effort;
  const StrikeCycle cycle = cycle_of(ring, member, frame);
  const std::int64_t current = cycle.first_from(frame.age - cycle.first.press - cycle.first.peel);
  if (current < cycle.count) {
    effort.include(cycle.at(current), frame.age, ring.lag);
  }
  if (const std::optional<ArmStrike> finale = finale_of(ring, frame)) {
    effort.include(*finale, frame.age, ring.lag);
  }
  return effort;
}

/// An arm that rears leans back, grows taller, and turns to face its mark.
ArmPosture reared_from(ArmPosture posture, const Tentacles& ring, float reared) {
  for (std::size_t knot = 0; knot < posture_knots; ++knot) {
    posture.bend[knot] -= glm::radians(ring.rear_lean) * rear_shape[knot] * reared;
  }
  const float aimed = saturate(reared);
  posture.yaw *= 1.0F - 0.3F * aimed;
  posture.stretch *= 1.0F + 0.08F * reared;
  return posture;
}

/// The spiral that an arm comes up in.
ArmPosture coiled_from(ArmPosture posture, const Tentacles& ring) {
  posture.bend = {-0.2F, -0.5F, -0.3F, 0.0F, 0.0F};
  posture.curl = glm::radians(ring.coil);
  posture.curl_from = 0.15F;
  posture.wave = 0.0F;
  return posture;
}

/// An arm that is dragged down by its root pulls straight, and its tip flails.
ArmPosture dragged_from(ArmPosture posture) {
  posture.bend = {-0.1F, 0.0F, 0.2F, 0.3F, 0.3F};
  posture.sway = {};
  posture.curl *= 0.4F;
  posture.wave *= 1.4F;
  return posture;
}

}  // namespace

Gesture gesture_of(const Tentacles& ring, const Member& member, const ArmSeat& seat,
                   const LayerFrame& frame) {
  const auto since = [&](double moment) { return static_cast<float>(frame.age - moment); };
  const double arrival = arrival_of(ring, member, seat, frame);
  const float risen = progress(since(arrival), 0.0F, rise_time_of(ring, frame));
  const float gone = progress(since(departure_of(ring, member, frame)), 0.0F, ring.withdraw_time);
  if (arrival > frame.duration || risen <= 0.0F || gone >= 1.0F) {
    return {};
  }

  const Effort effort = effort_of(ring, member, frame);
  const ArmPosture resting = resting_posture(ring, member, seat, frame.age);
  ArmPosture landed = landed_posture(member.roll(ArmRoll::strike));
  landed.wave = glm::radians(ring.shudder) * effort.shudder;

  ArmPosture posture = blend(coiled_from(resting, ring), reared_from(resting, ring, effort.reared),
                             lagging(risen, ring.lag, ease_smooth));
  posture = blend(posture, landed, effort.landed);

  // Whatever it was doing when the layer ended, it is pulled out of that.
  const float pulled = progress(since(frame.duration), 0.0F, ring.withdraw_time);
  posture = blend(posture, dragged_from(resting), lagging(pulled, 0.5F * ring.lag, ease_smooth));

  const float startled = 0.8F * (1.0F - ease_smooth(risen));
  return {.posture = posture,
          .drawn = ease_out(risen, 2.4F) * (1.0F - ease_smooth(gone * std::sqrt(gone))),
          .flush = ring.flush * std::max(effort.flush, startled)};
}

}  // namespace cantrip
