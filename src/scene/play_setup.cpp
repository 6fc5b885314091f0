#include <numeric>

#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/handheld/handheld.hpp"
#include "scene/scene_state.hpp"
#include "scene/take.hpp"
#include "scene/world_work.hpp"

namespace cantrip {
namespace {

/// Makes one event happen.
struct EventPlayer {
  SceneState& scene;
  Report& report;
  Ticks time;
  const Source& source;

  void operator()(const Act& act) const {
    if (const auto refusal = scene.perform(time, act)) {
      scene.refusals.push_back({time, act.effect, scene.history.casts.all().size(), refusal->id});
      report.warn(source.blame(*refusal));
    }
  }

  void operator()(const Edit& edit) const { scene.set(time, *edit.parameter, edit.setting); }

  void operator()(const Steering& steering) const {
    if (steering.kind == Steering::Kind::mode) {
      scene.set_mode(time, steering.mode);
    } else {
      scene.camera.steer(time, steering);
    }
  }

  void operator()(const ViewEvent& event) const {
    const ViewSet& views = scene.camera.views();
    const std::optional<std::size_t> view = views.find(event.name);
    if (!view) {
      throw bad_input(
          {.id = "scene.unknown-view",
           .cause = fmt::format("the scenario has no view '{}'", event.name),
           .remedy = views.size() == 0 ? "use --camera" : suggest_name(event.name, views.names())});
    }
    scene.camera.go_to_view(time, *view);
  }

  void operator()(const UseEvent& event) const {
    scene.camera.use(time, event.is_down);
    scene.handheld->use(time, event.is_down);
  }

  void operator()(const CasterEvent& event) const {
    if (event.is_in) {
      scene.summon_caster(time, event.place, event.heading);
    } else {
      scene.dismiss_caster(time);
    }
  }

  void operator()(const HandheldEvent& event) const { scene.handheld->play(time, event); }

  void operator()(const ToolEvent& event) const { work_worlds(scene, time, event); }
  void operator()(const ResetEvent& event) const { work_worlds(scene, time, event); }

  void operator()(const CameraEvent& event) const {
    scene.camera.hold(time, event.shot);
    if (event.shot && event.shot->eye.y < scene.ground().under(event.shot->eye).position.y) {
      report.warn(source.blame({.id = "camera.underground",
                                .cause = "the eye is under the ground, and is lifted out of it",
                                .remedy = "raise it"}));
    }
  }

  void operator()(const ArmEvent& event) const {
    const auto ability = std::ranges::find(scene.abilities, event.ability);
    scene.aims.arm(time, static_cast<uint>(ability - scene.abilities.begin()), on_level(event.at),
                   event.path);
  }

  void operator()(const DisarmEvent& /*event*/) const { scene.aims.disarm(time); }
  void operator()(const MarkerEvent& /*event*/) const {}
};

void apply_starting_values(const SceneSetup& setup, SceneState& scene, Report& report) {
  std::vector<Edit> edits;
  if (setup.preset) {
    edits = read_preset(JsonDocument::load(*setup.preset, report), scene.parameters);
  }
  std::ranges::move(parse_assignments(setup.sets, scene.parameters), std::back_inserter(edits));
  apply_together(edits, report);
  scene.history.begin();
  scene.forget_from(0);
}

/// A plain effect stands where the caster does. An ability is cast as near to the usual point as
/// its rules allow.
Event subject_event(const SceneState& scene) {
  const Effect* effect = scene.library.find_effect(*scene.library.subject);
  dvec3 target = scene.standing_place;
  if (const CastRules* rules = effect->cast()) {
    target = scene.at_distance(on_level(default_cast_point), rules->min_range, rules->range);
  }
  return {.action = Act{.effect = effect, .at = from_above(target)}};
}

/// A point in the frame that the caster starts in, unless the request names one of the scene's.
dvec2 landing_point(const CastRequest& request, const Travel& travel) {
  const Posture start = travel.at(-1);
  if (!request.is_from_caster || (start.place == dvec2(0.0) && start.yaw == 0.0F)) {
    return request.at;
  }
  return start.place + dvec2(from_above(yaw_rotation(start.yaw) * vec3(on_level(request.at))));
}

Event requested_cast(const CastRequest& request, const SceneState& scene) {
  const Library& library = scene.library;
  const Source source{.place = "--cast"};
  const Effect* effect = library.find_effect(request.id);
  if (effect == nullptr) {
    throw bad_input(source.blame(unknown_effect(request.id, library)));
  }
  return {request.time, Act{.effect = effect, .at = landing_point(request, scene.history.travel)},
          source};
}

/// A take's events and the setup's own, in order of time. Those at one time keep the order that
/// they were given in.
std::vector<Event> events_of(const SceneSetup& setup, const SceneState& scene,
                             std::vector<Event> events) {
  if (scene.library.subject) {
    events.push_back(subject_event(scene));
  }
  for (const CastRequest& request : setup.casts) {
    events.push_back(requested_cast(request, scene));
  }
  std::ranges::stable_sort(events, {}, &Event::time);
  return events;
}

EventOutcome play_event(const Event& event, SceneState& scene, Report& report) {
  const std::size_t errors = report.errors.size();
  const std::size_t refusals = scene.refusals.size();
  try {
    std::visit(EventPlayer{scene, report, event.time, event.source}, event.action);
  } catch (const Error& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      report.error(event.source.blame(fault));
    }
  }
  if (report.errors.size() > errors) {
    return EventOutcome::unplayable;
  }
  return scene.refusals.size() > refusals ? EventOutcome::refused : EventOutcome::played;
}

/// Of edits that are made together, one may be allowed only once another is in, as under a budget.
/// So those that fail are tried again, for as long as that helps.
void play_edits(std::span<const Event> edits, std::span<EventOutcome> outcomes, SceneState& scene,
                Report& report) {
  std::vector<std::size_t> left(edits.size());
  std::iota(left.begin(), left.end(), 0);
  Report faults;
  const auto succeeds = [&](std::size_t index) {
    outcomes[index] = play_event(edits[index], scene, faults);
    return outcomes[index] == EventOutcome::played;
  };
  while (std::erase_if(left, succeeds) > 0) {
    faults = {};
  }
  std::ranges::move(faults.errors, std::back_inserter(report.errors));
}

/// Plays events that are in order of time, and says what came of each.
std::vector<EventOutcome> play_events(std::span<const Event> events, SceneState& scene,
                                      Report& report) {
  std::vector<EventOutcome> outcomes(events.size());
  for (std::size_t next = 0; next < events.size();) {
    const std::span<const Event> rest = events.subspan(next);
    const std::span edits(rest.begin(), std::ranges::find_if(rest, [&](const Event& event) {
                            return event.time != rest.front().time ||
                                   !std::holds_alternative<Edit>(event.action);
                          }));
    if (edits.empty()) {
      outcomes[next++] = play_event(rest.front(), scene, report);
    } else {
      play_edits(edits, std::span(outcomes).subspan(next), scene, report);
      next += edits.size();
    }
  }
  return outcomes;
}

/// It comes after the take, which has played as it was recorded and is only seen from elsewhere.
void pin_camera(const SceneSetup& setup, SceneState& scene, Report& report) {
  if (!setup.camera && !setup.view) {
    return;
  }
  scene.camera.forget_holds();
  const std::optional<std::size_t> view = scene.camera.views().find(setup.view.value_or(""));
  if (setup.camera) {
    scene.seek(0);
    play_event({0, CameraEvent{setup.camera}, {.place = "--camera"}}, scene, report);
  } else if (view && setup.take) {
    scene.camera.hold_on_view(0, *view);
  } else {
    play_event({0, ViewEvent{*setup.view}, {.place = "--view"}}, scene, report);
  }
}

}  // namespace

std::vector<EventOutcome> play_again(std::span<const std::string> events, SceneState& scene) {
  scene.history.begin();
  scene.seek(0);
  Report ignored;
  std::vector<Event> readable;
  std::vector<std::size_t> places;  // Of those, among all.
  for (std::size_t place = 0; place < events.size(); ++place) {
    const JsonDocument document(events[place], "", ignored);
    if (std::optional<Event> event = read_event(document.root(), scene.library, scene.parameters)) {
      readable.push_back(std::move(*event));
      places.push_back(place);
    }
  }

  // As when a take is loaded, the subject follows the other events of time 0.
  const auto later = std::ranges::upper_bound(readable, 0, {}, &Event::time);
  const auto subject_place = static_cast<std::size_t>(later - readable.begin());
  if (scene.library.find_effect(scene.library.subject.value_or("")) != nullptr) {
    readable.insert(later, subject_event(scene));
  }
  std::vector<EventOutcome> played = play_events(readable, scene, ignored);
  if (played.size() > places.size()) {
    played.erase(played.begin() + static_cast<std::ptrdiff_t>(subject_place));
  }

  std::vector<EventOutcome> outcomes(events.size(), EventOutcome::unplayable);
  for (std::size_t index = 0; index < places.size(); ++index) {
    outcomes[places[index]] = played[index];
  }
  return outcomes;
}

EventOutcome play_live(std::string_view event, SceneState& scene, Report& report) {
  const JsonDocument document(event, "", report);
  const std::optional<Event> read = read_event(document.root(), scene.library, scene.parameters);
  if (!read) {
    return EventOutcome::unplayable;
  }
  const EventOutcome outcome = play_event(*read, scene, report);
  scene.seek(read->time);
  return outcome;
}

void play_setup(const SceneSetup& setup, SceneState& scene, Report& report) {
  apply_starting_values(setup, scene, report);
  Take take;
  if (setup.take) {
    take = read_take(JsonDocument::load(*setup.take, report), scene.library, scene.parameters);
    scene.history.casts.restart(setup.seed.value_or(take.seed));
  }
  play_events(events_of(setup, scene, std::move(take.events)), scene, report);
  pin_camera(setup, scene, report);
  scene.seek(0);
  scene.links.check(hash(scene.history.casts.seed(), 0U), report);
  report.throw_errors();

  if (scene.caster != nullptr) {
    scene.caster->warn_of_gaps(scene.abilities, report);
  }
}

}  // namespace cantrip
