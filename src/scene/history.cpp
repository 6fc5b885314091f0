#include "scene/history.hpp"

#include <fmt/core.h>

#include "scene/cast_rules.hpp"

namespace cantrip {
namespace {

/// Nearer than this, in metres, a target gives no direction to face.
constexpr double least_aimed_distance = 0.01;

/// A stroke is thrown toward the first of its points that is this far away, in metres.
constexpr double stroke_facing_distance = 1.5;

/// The point that the caster faces for a cast.
dvec2 faced_point(const Act& act, dvec2 from) {
  const auto first_far = std::ranges::find_if(
      act.path, [&](dvec2 point) { return glm::distance(from, point) >= stroke_facing_distance; });
  return first_far != act.path.end() ? *first_far : act.at;
}

vec2 at_most_unit(dvec2 direction) {
  return direction / std::max(glm::length(direction), 1.0);
}

}  // namespace

History::History(uint seed, const EffectHost& host, const Ground& ground,
                 std::vector<Effect>& effects)
    : scheduler({.ground = &ground, .longest_step = last_scheduled_time}),
      casts(seed, clock, host, ground, scheduler),
      travel(casts, travel_style),
      performer(scheduler, host),
      effects_(effects) {}

void History::begin() {
  clock.set_rate(0, globals.time_scale);
}

void History::restart(uint seed) {
  seek_parameters(-1);
  timeline.clear();
  clock = {};
  travel.forget_after(-1);
  performer.leave();
  casts.restart(seed);
  other_acts_.clear();
  applied_to_effects_.reset();
  ++acts_;
}

void History::seek(Ticks time) {
  seek_parameters(time);
  if (const std::pair wanted(gains, variants); wanted != applied_to_effects_) {
    applied_to_effects_ = wanted;
    for (Effect& effect : effects_) {
      effect.set_gains(gains);
      effect.choose_variants(variants);
      casts.mark_edited(effect);
    }
  }
  const Moment now = clock.at(time);
  if (now.world < scheduler.now()) {
    performer.leave();
    scheduler.rewind(now.world);
  }
  casts.seek(now);
  performer.enter(casts.seed(), revision());
  scheduler.advance(now.world - scheduler.now());
}

void History::seek_parameters(Ticks time) {
  std::ranges::for_each(effects_, &Effect::begin_restoring);
  timeline.seek(time);
  std::ranges::for_each(effects_, &Effect::end_restoring);
}

void History::set(Ticks time, const Parameter& parameter, const Setting& setting) {
  seek_parameters(time);
  timeline.set(time, parameter, setting);

  // These apply only forward, so the acts that follow depend on them.
  if (parameter.path == "global.timeScale") {
    const std::vector<TimedAct> later = take_back_after(time);
    clock.set_rate(time, globals.time_scale);
    redo(later, time);
  } else if (parameter.path == "global.maxCasts") {
    redo(take_back_after(time), time);
  } else if (parameter.path == "character.walkSpeed") {
    perform(time, {.verb = Verb::change_pace});
  }
}

std::optional<Diagnostic> History::perform(Ticks time, const Act& act) {
  const std::vector<TimedAct> later = take_back_after(time);
  std::optional<Diagnostic> refusal = apply(time, act);
  redo(later, time);
  return refusal;
}

std::optional<Diagnostic> History::apply(Ticks time, const Act& act) {
  seek(time);
  ++acts_;
  switch (act.verb) {
    case Verb::cast:
      return cast(act);
    case Verb::hold:
      if (std::optional<Diagnostic> refusal = hold(*act.effect)) {
        return refusal;
      }
      break;
    case Verb::dismiss:
      release_casts(casts, *act.effect);
      break;
    case Verb::clear:
      travel.dismount();
      clear_casts(casts);
      break;
    case Verb::walk:
      travel.walk(at_most_unit(act.at));
      break;
    case Verb::change_pace:
      travel.change_pace();
      break;
    case Verb::place:
      travel.place(act.at, act.heading);
      break;
  }
  other_acts_.push_back({time, casts.all().size(), act});
  return std::nullopt;
}

std::optional<Diagnostic> History::cast(const Act& act) {
  const Effect& effect = *act.effect;
  const Posture caster = travel.at(casts.now().world);
  if (std::optional<Diagnostic> refusal = refusal_of(casts, act, caster.place);
      refusal && !act.is_accepted) {
    return refusal;
  }
  Cast made{.effect = &effect,
            .from = caster.place,
            .to = is_boost(effect) ? caster.place : act.at,
            .heading = caster.goal,
            .is_accepted = act.is_accepted};
  if (const CastRules* rules = effect.cast()) {
    made.cooldown = rules->cooldown;
    const dvec2 way = faced_point(act, caster.place) - caster.place;
    if (!is_boost(effect) && glm::length(way) >= least_aimed_distance) {
      made.heading = yaw_of(on_level(way));
    }
  }
  make_room_for(casts, effect, globals.max_casts);
  casts.add(made, act.path);
  if (carries_caster(effect)) {
    travel.ride();
  }
  return std::nullopt;
}

std::optional<Diagnostic> History::hold(const Effect& effect) {
  if (is_boost(effect) && running_cast(casts, effect) == nullptr) {
    if (std::optional<Diagnostic> refusal = cast({.effect = &effect})) {
      return refusal;
    }
    casts.hold(casts.roster().back().number);
    return std::nullopt;
  }
  if (const Playing* running = running_cast(casts, effect)) {
    casts.hold(running->number);
    return std::nullopt;
  }
  return Diagnostic{.id = "hold.not-running",
                    .cause = fmt::format("there is no cast of {} to hold at {:g} s", effect.id(),
                                         to_seconds(casts.now().time)),
                    .remedy = "cast it first"};
}

std::vector<History::TimedAct> History::take_back_after(Ticks time) {
  const std::span<const Cast> all = casts.all();
  auto number =
      static_cast<uint>(std::ranges::upper_bound(all, time, {}, &Cast::time) - all.begin());
  const auto first_later = std::ranges::upper_bound(other_acts_, time, {}, &TimedAct::time);

  std::vector<TimedAct> later;
  const auto take_casts_before = [&](std::size_t end) {
    for (; number < end; ++number) {
      later.push_back({.time = all[number].time, .act = casts.act_of(number)});
    }
  };
  for (auto other = first_later; other != other_acts_.end(); ++other) {
    take_casts_before(other->casts_before);
    later.push_back(*other);
  }
  take_casts_before(all.size());

  if (!later.empty()) {
    other_acts_.erase(first_later, other_acts_.end());
    travel.forget_after(time);
    casts.forget_after(time);
  }
  return later;
}

void History::redo(std::span<const TimedAct> acts, Ticks then_seek) {
  for (const TimedAct& timed : acts) {
    apply(timed.time, timed.act);
  }
  seek(then_seek);
}

std::vector<Ticks> History::turning_points() const {
  std::vector<Ticks> times = timeline.times();
  std::ranges::transform(casts.all(), std::back_inserter(times), &Cast::time);
  std::ranges::transform(other_acts_, std::back_inserter(times), &TimedAct::time);
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end()), times.end());
  return times;
}

}  // namespace cantrip
