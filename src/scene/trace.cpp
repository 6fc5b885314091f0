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

/// Seeks forward, and gives what the scheduler told of on the way.
std::vector<ActionEvent> boundaries_up_to(Ticks time, SceneState& scene) {
  const auto told = std::make_shared<std::vector<ActionEvent>>();
  Scheduler& scheduler = scene.history.scheduler;
  scheduler.listen([told](const ActionEvent& event) { told->push_back(event); },
                   {.layers = scene.history.performer.action() != nullptr});
  scene.seek(time);
  scheduler.listen({});
  return std::move(*told);
}

}  // namespace

/// Times from `first` to `last` inclusive, in which nothing is edited or decided after the first.
struct Tracer::Stretch {
  const WorldClock& clock;
  Ticks first = 0;
  Ticks last = 0;

  /// What the world had not reached before the stretch.
  Ticks first_world() const { return clock.at(first - 1).world + 1; }

  Ticks time_of(Ticks world) const { return clock.time_of(world, first, last); }
};

Tracer::Tracer(Scene& scene)
    : scene_(*scene.state_),
      turning_points_(scene_.history.turning_points()),
      has_ended_(scene_.history.casts.all().size()) {}

std::vector<TraceEvent> Tracer::advance_to(Ticks time) {
  const Ticks told_until = next_ - 1;
  scene_.seek(told_until);
  while (next_ <= time) {
    const auto turn = std::ranges::upper_bound(turning_points_, next_);
    const Stretch stretch{scene_.history.clock, next_,
                          turn != turning_points_.end() ? std::min(*turn - 1, time) : time};
    const std::vector<ActionEvent> boundaries = boundaries_up_to(stretch.last, scene_);
    trace_decisions(stretch.first);
    for (const ActionEvent& boundary : boundaries) {
      if (boundary.action) {
        trace_action(boundary, stretch);
      } else {
        trace_cast(boundary, stretch);
      }
    }
    open_.clear();
    std::ranges::transform(scene_.history.casts.roster(), std::back_inserter(open_),
                           &Playing::number);
    next_ = stretch.last + 1;
  }
  trace_refusals(time);
  for (SceneEvent& told : scene_.events_between(told_until, next_ - 1)) {
    events_.push_back({.time = told.time,
                       .kind = Kind::scene,
                       .number = std::numeric_limits<uint>::max(),
                       .told = std::move(told)});
  }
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

void Tracer::trace_cast(const ActionEvent& boundary, const Stretch& stretch) {
  const auto number = static_cast<uint>(boundary.tag);
  const Ticks time = stretch.time_of(boundary.time);
  if (boundary.kind == Boundary::impact) {
    add(time, Kind::impact, number).position = boundary.position;
  } else if (boundary.kind == Boundary::beat) {
    TraceEvent& event = add(time, Kind::beat, number);
    event.position = boundary.position;
    event.detail = *scene_.traced_names.insert(boundary.name).first;
    event.layer = *scene_.traced_names.insert(boundary.layer).first;
    event.strength = boundary.strength;
  } else if (boundary.reason == Status::finished && !has_ended_[number]) {
    has_ended_[number] = true;
    add(time, Kind::end, number);
  }
}

void Tracer::trace_action(const ActionEvent& boundary, const Stretch& stretch) {
  // An edit has the action taken away and started again, at a moment that has been told of.
  if (boundary.time >= stretch.first_world()) {
    events_.push_back({.time = stretch.time_of(boundary.time),
                       .kind = Kind::action,
                       .number = std::numeric_limits<uint>::max(),
                       .action = scene_.history.performer.action(),
                       .boundary = boundary});
  }
}

}  // namespace cantrip
