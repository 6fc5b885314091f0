#include "scene/trace.hpp"

#include <array>
#include <tuple>
#include <utility>

#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

using Kind = TraceEvent::Kind;

std::string_view name_of(Dismissal cause) {
  constexpr std::array<std::string_view, 5> names{"none", "recast", "limit", "release", "clear"};
  return names[static_cast<std::size_t>(cause)];
}

/// "cast.too-far" gives "too-far".
std::string_view reason_of(std::string_view diagnostic_id) {
  return diagnostic_id.substr(diagnostic_id.find('.') + 1);
}

}  // namespace

/// Times from `first` to `last` inclusive, in which nothing is edited or decided after the first.
struct Tracer::Stretch {
  const WorldClock& clock;
  Ticks first = 0;
  Ticks last = 0;

  /// What the world had not reached before the stretch, and what it has reached by its end.
  Ticks first_world() const { return clock.at(first - 1).world + 1; }
  Ticks last_world() const { return clock.at(last).world; }

  Ticks time_of(Ticks world) const { return clock.time_of(world, first, last); }
};

Tracer::Tracer(Scene& scene)
    : scene_(*scene.state_),
      turning_points_(scene_.history.turning_points()),
      has_landed_(scene_.history.casts.all().size()),
      has_ended_(has_landed_.size()) {}

std::vector<TraceEvent> Tracer::advance_to(Ticks time) {
  const CastLog& casts = scene_.history.casts;
  while (next_ <= time) {
    const auto turn = std::ranges::upper_bound(turning_points_, next_);
    const Stretch stretch{scene_.history.clock, next_,
                          turn != turning_points_.end() ? std::min(*turn - 1, time) : time};
    scene_.seek(stretch.last);
    trace_decisions(stretch.first);
    open_.clear();
    for (const Playing& playing : casts.roster()) {
      trace_cast(playing, stretch);
      open_.push_back(playing.number);
    }
    next_ = stretch.last + 1;
  }
  trace_refusals(time);
  std::ranges::stable_sort(events_, {}, [](const TraceEvent& event) {
    return std::tuple(event.time, event.number, event.kind);
  });
  return std::exchange(events_, {});
}

TraceEvent& Tracer::add(Ticks time, Kind kind, uint number) {
  const Effect* effect = scene_.history.casts.all()[number].effect;
  return events_.emplace_back(TraceEvent{time, kind, effect, number});
}

void Tracer::trace_refusals(Ticks last) {
  for (; refusals_told_ < scene_.refusals.size(); ++refusals_told_) {
    const Refusal& refusal = scene_.refusals[refusals_told_];
    if (refusal.time > last) {
      break;
    }
    events_.push_back({.time = refusal.time,
                       .kind = Kind::refusal,
                       .effect = refusal.effect,
                       .number = static_cast<uint>(refusal.casts_before),
                       .detail = reason_of(refusal.id)});
  }
}

void Tracer::trace_decisions(Ticks time) {
  const std::span<const Cast> made = scene_.history.casts.made();
  for (; casts_told_ < made.size(); ++casts_told_) {
    const auto number = static_cast<uint>(casts_told_);
    add(time, Kind::cast, number).position =
        scene_.ground().under(on_level(made[number].to)).position;
    open_.push_back(number);
  }
  for (const uint number : open_) {
    const Cast& cast = made[number];
    if (cast.held == time) {
      add(time, Kind::hold, number);
    }
    if (cast.dismissed == time) {
      add(time, Kind::dismissal, number).detail = name_of(cast.cause);
    }
    if (cast.gone == time && !has_ended_[number]) {
      add(time, Kind::end, number);
    }
  }
}

void Tracer::trace_cast(const Playing& playing, const Stretch& stretch) {
  const uint number = playing.number;
  const Effect& effect = *playing.effect;
  const bool travels = effect.cast() != nullptr && !is_boost(effect);
  const bool lands = travels && playing.impact <= std::min(playing.end, stretch.last_world());
  if (lands && !has_landed_[number]) {
    has_landed_[number] = true;
    add(stretch.time_of(playing.impact), Kind::impact, number).position = playing.instance.target;
  }

  // A cast that is made while the world stands still has had none of its beats yet.
  const bool is_new = scene_.history.casts.all()[number].time == stretch.first;
  const Ticks first = is_new ? playing.instance.start : stretch.first_world();
  const Ticks last = stretch.last_world();
  // A tick more on each side is asked for, since a beat's age falls between ticks.
  for (const TimedBeat& beat : effect.beats(playing.instance, first - 1, last + 1, scene_)) {
    if (beat.time >= first && beat.time <= last) {
      TraceEvent& event = add(stretch.time_of(beat.time), Kind::beat, number);
      event.position = beat.position;
      event.detail = beat.name;
      event.layer = beat.layer;
      event.strength = beat.strength;
    }
  }

  if (playing.end <= last && !has_ended_[number]) {
    has_ended_[number] = true;
    add(stretch.time_of(playing.end), Kind::end, number);
  }
}

}  // namespace cantrip
