#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/scene_state.hpp"
#include "scene/take.hpp"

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

  void operator()(const Edit& edit) const {
    try {
      scene.history.set(time, *edit.parameter, edit.setting);
    } catch (const Error& error) {
      for (const Diagnostic& fault : error.diagnostics()) {
        report.error(source.blame(fault));
      }
    }
  }

  void operator()(const CameraEvent& event) const {
    scene.shots.put(time, event.shot);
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
};

void apply_starting_values(const SceneSetup& setup, SceneState& scene, Report& report) {
  std::vector<Edit> edits;
  if (setup.preset) {
    edits = read_preset(JsonDocument::load(*setup.preset, report), scene.parameters);
  }
  std::ranges::move(parse_assignments(setup.sets, scene.parameters), std::back_inserter(edits));
  apply_together(edits, report);
  scene.history.begin();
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

Event requested_cast(const CastRequest& request, const Library& library) {
  const Source source{.place = "--cast"};
  const Effect* effect = library.find_effect(request.id);
  if (effect == nullptr) {
    throw bad_input(source.blame(unknown_effect(request.id, library)));
  }
  return {request.time, Act{.effect = effect, .at = request.at}, source};
}

Shot named_view(const std::string& name, const Scenario& scenario) {
  std::vector<std::string> names;
  for (const NamedView& view : scenario.views) {
    if (equal_ignoring_case(view.name, name)) {
      return view.shot;
    }
    names.push_back(view.name);
  }
  throw bad_input({.id = "scene.unknown-view",
                   .place = "--view",
                   .cause = fmt::format("the scenario has no view '{}'", name),
                   .remedy = names.empty() ? "use --camera" : suggest_name(name, names)});
}

/// In order of time. Those at one time keep the order that they were given in.
std::vector<Event> events_of(const SceneSetup& setup, const SceneState& scene, Report& report) {
  std::vector<Event> events;
  if (setup.take) {
    events = read_take(JsonDocument::load(*setup.take, report), scene.library, scene.parameters);
  }
  if (scene.library.subject) {
    events.push_back(subject_event(scene));
  }
  for (const CastRequest& request : setup.casts) {
    events.push_back(requested_cast(request, scene.library));
  }
  if (setup.camera || setup.view) {
    std::erase_if(events, [](const Event& event) {
      return std::holds_alternative<CameraEvent>(event.action);
    });
    const Shot shot =
        setup.camera ? *setup.camera : named_view(*setup.view, scene.library.scenario);
    events.push_back({0, CameraEvent{shot}, {.place = setup.camera ? "--camera" : "--view"}});
  }
  std::ranges::stable_sort(events, {}, &Event::time);
  return events;
}

}  // namespace

void play_setup(const SceneSetup& setup, SceneState& scene, Report& report) {
  apply_starting_values(setup, scene, report);
  for (const Event& event : events_of(setup, scene, report)) {
    std::visit(EventPlayer{scene, report, event.time, event.source}, event.action);
  }
  report.throw_errors();

  scene.seek(0);
  if (scene.caster) {
    scene.caster->warn_of_gaps(scene.abilities, report);
  }
}

}  // namespace cantrip
