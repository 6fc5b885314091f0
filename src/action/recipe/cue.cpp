#include "action/recipe/cue.hpp"

#include "action/recipe/limits.hpp"
#include "fx/budget.hpp"

namespace cantrip {
namespace {

template <CuePlacement Wanted>
bool is_placed(const CueSettings& cue) {
  return cue.placement == Wanted;
}

bool is_an_impact(const CueSettings& cue) {
  return cue.is_impact && cue.placement == CuePlacement::target;
}

}  // namespace

Fields fields(Tag<CueSettings> /*tag*/) {
  using T = CueSettings;
  return {
      field(&T::placement, "placement",
            "It follows its anchor, stays where that was, flies to the target, plays there, or "
            "reaches to it")
          .choices({"follow", "world", "projectile", "target", "beam"})
          .group("Place"),
      field(&T::offset, "offset", "Distance from the anchor or the target, along its axes")
          .metres(-1e4, 1e4)
          .slider(-2, 2),
      field(&T::rotation, "rotation", "Pitch, yaw and roll about that place")
          .degrees(-3600, 3600)
          .slider(-180, 180),
      field(&T::scale, "scale", "Multiplies its size, and keeps its timing")
          .range(0.001, 1000)
          .slider(0.1, 4),
      field(&T::axes, "axes", "It turns with its anchor, or only with the actor")
          .choices({"anchor", "actor"})
          .only_if([](const T& cue) { return cue.placement != CuePlacement::target; }),
      field(&T::continues, "continue", "It runs on while its actor is paused or slowed"),
      field(&T::speed, "speed", "How fast it flies, if it has no end to arrive by")
          .range(0.01, 1e6)
          .slider(1, 80)
          .unit("m/s")
          .group("Projectile")
          .only_if(is_placed<CuePlacement::projectile>),
      field(&T::arc, "arc", "Height of its middle above the straight way")
          .metres(-1e4, 1e4)
          .slider(0, 6)
          .only_if(is_placed<CuePlacement::projectile>),
      field(&T::is_impact, "impact", "With host outcomes, it plays only when the game asks")
          .group("Game")
          .only_if(is_placed<CuePlacement::target>),
      field(&T::window, "window", "How long after its planned start the action waits for that")
          .seconds(0, longest_action)
          .slider(0, 2)
          .only_if(is_an_impact),
      field(&T::endpoint, "endpoint",
            "With host outcomes, the game supplies its end, or that stays at the target")
          .choices({"live", "target"})
          .only_if(is_placed<CuePlacement::beam>),
      field(&T::max_age, "maxAge", "The oldest that the game's input may be")
          .seconds(0.001, 60)
          .slider(0.05, 1)
          .only_if([](const T& cue) { return is_an_impact(cue) || cue.is_live_beam(); }),
      field(&T::max_rate, "maxRate", "The most endpoints in a second")
          .range(0.01, 1e6)
          .slider(30, 1000)
          .unit("1/s")
          .only_if([](const T& cue) { return cue.is_live_beam(); }),
  };
}

bool is_endless(const Effect& effect, const Tuning& tuning) {
  Tuning fitted = tuning;
  fitted.refit(effect);
  return effect.ending_of({.tuning = fitted.slots()}) >= to_ticks(most_cast_seconds);
}

std::optional<Ticks> length_of(const ActionCue& cue, double distance, Ticks until_motion_end) {
  if (cue.length) {
    return cue.length;
  }
  if (cue.settings.placement == CuePlacement::projectile) {
    return std::max<Ticks>(
        to_ticks(std::min(distance / as_written(cue.settings.speed), longest_action)), 1);
  }
  if (is_endless(*cue.effect, cue.tuning)) {
    return std::max<Ticks>(until_motion_end, 0);
  }
  return std::nullopt;
}

bool is_cast_at_target(const Effect& effect, CuePlacement placement) {
  const bool is_aimed = effect.cast() != nullptr && effect.cast()->shape != CastShape::self;
  return is_aimed && placement != CuePlacement::projectile && placement != CuePlacement::target;
}

void give_length(EffectInstance& instance, std::optional<Ticks> length) {
  if (length) {
    instance.length = length;
    instance.dismissal = instance.start + *length;
  }
}

}  // namespace cantrip
