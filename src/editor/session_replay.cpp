// The part of a Session that turns its recording back into events.
#include <set>
#include <utility>

#include <fmt/core.h>

#include "editor/session.hpp"
#include "scene/camera/camera_rig.hpp"

namespace cantrip {
namespace {

std::vector<std::string> starting_events(const Values& values) {
  std::vector<std::string> events;
  for (const auto& [path, json] : values) {
    events.push_back(set_event(0, path, json));
  }
  return events;
}

}  // namespace

void Session::record_own_camera() {
  for (int part = 0; free_orbit_ && part < 3; ++part) {
    recording_.set(0, find_parameter(scene_.parameters(), orbit_paths.at(part)));
  }
  if (!own_camera_) {
    return;
  }
  // Casting from the start would bring the caster in before its time.
  const CameraStance now = stance();
  for (const Ticks at : std::set{now.mode != CameraMode::cast ? 0 : time(), time()}) {
    for (const std::string& event : events_toward(at, now)) {
      recording_.add(event);
    }
  }
}

void Session::set_performance(bool is_performance) {
  if (is_performance && !has_camera_moves()) {
    record_own_camera();
  }
  if (!is_performance && is_performance_ && sent_.wish != vec3(0.0F)) {
    play_camera_event(numbers_event(time(), "move", {0.0, 0.0, 0.0}));
  }
  is_performance_ = is_performance;
  sent_ = {};
  if (is_performance) {
    follow_takes_camera();
    needs_replay_ = needs_replay_ || !std::exchange(asides_.handheld, {}).empty();
  }
}

void Session::release_orbit() {
  needs_replay_ = needs_replay_ || free_orbit_;
  free_orbit_.reset();
}

void Session::follow_takes_camera() {
  release_orbit();
  needs_replay_ = std::exchange(own_camera_, false) || needs_replay_;
  loose_.reset();
}

void Session::leave_scenario() {
  follow_takes_camera();
  asides_ = {};
  sent_ = {};
  walking_ = dvec2(0.0);
  playhead_.loop.reset();
  playhead_.seek(0);
  is_leaving_ = true;
  ++scenarios_left_;
}

bool Session::has_camera_moves() const {
  return std::ranges::any_of(recording_.entries(), [](const Recording::Entry& entry) {
    return entry.role == Recording::Entry::Role::event && entry.moves_camera();
  });
}

Values Session::with_free_orbit(Values values) const {
  for (int part = 0; free_orbit_ && part < 3; ++part) {
    values[std::string(orbit_paths.at(part))] = fmt::format("{}", (*free_orbit_)[part]);
  }
  return values;
}

std::vector<Edit> Session::starting_values() {
  scene_.seek(-1);
  std::vector<Edit> edits;
  for (const Parameter& parameter : scene_.parameters()) {
    if (Setting setting = parameter.setting(); setting != parameter.initial) {
      edits.push_back({&parameter, std::move(setting)});
    }
  }
  scene_.seek(time());
  return edits;
}

Values Session::take_free_orbit() {
  Values orbit = with_free_orbit({});
  release_orbit();
  return orbit;
}

std::vector<Recording::Entry*> Session::played_entries() {
  std::vector<Recording::Entry*> entries = recording_.in_order();
  std::erase_if(entries, [&](const Recording::Entry* entry) {
    return entry->role != Recording::Entry::Role::event ||
           (is_only_looking() && entry->moves_camera());
  });
  return entries;
}

std::vector<std::string> Session::events_to_play(const Values& starting_values) {
  std::vector<std::string> events = starting_events(with_free_orbit(starting_values));
  std::ranges::transform(played_entries(), std::back_inserter(events), &Recording::Entry::json);
  return events;
}

std::vector<std::string> Session::events_to_save(const Values& starting_values) {
  std::vector<std::string> events =
      starting_events(has_camera_moves() ? starting_values : with_free_orbit(starting_values));
  for (const Recording::Entry* entry : recording_.in_order()) {
    const bool aims_at_nothing = entry->kind == "arm" && scene_.find_effect(entry->name) == nullptr;
    if (entry->role != Recording::Entry::Role::starting_value && entry->is_playable &&
        !aims_at_nothing) {
      events.push_back(entry->json);
    }
  }
  return events;
}

std::vector<std::string> Session::replay(SceneRevision revision, const Values& starting_values) {
  scene_.seek(time());
  CameraStance before = stance();
  const float planned_speed = scene_.camera().plan().mobility.fly_speed;
  const Orbit orbit = scene_.orbit();
  const bool is_revised_scenario = !std::exchange(is_leaving_, false) && revision.scenario;
  std::vector<std::string> refused_values = play_take(std::move(revision), starting_values);

  // The scenario or the caster's coming may have turned the orbit.
  if (free_orbit_) {
    apply_orbit(*free_orbit_);
  } else if (is_revised_scenario && !is_performance_ && scene_.orbit().yaw != orbit.yaw) {
    apply_orbit({orbit.yaw, orbit.pitch, orbit.distance});
  }
  if (const float speed = scene_.camera().plan().mobility.fly_speed; speed != planned_speed) {
    before.fly_speed = speed;
  }
  restore_viewer(before, is_revised_scenario);
  return refused_values;
}

std::vector<std::string> Session::play_take(SceneRevision revision, const Values& starting_values) {
  const uint seed = revision.seed;
  revision.events = events_to_play(starting_values);
  const std::vector<EventOutcome> outcomes = scene_.revise(std::move(revision));

  auto outcome = outcomes.begin();
  std::vector<std::string> refused_values;
  for (const auto& [path, json] : with_free_orbit(starting_values)) {
    if (*outcome++ != EventOutcome::played) {
      refused_values.push_back(path);
    }
  }
  bool has_lost_a_cast = false;
  for (Recording::Entry* entry : played_entries()) {
    if (entry->was_accepted && *outcome == EventOutcome::refused) {
      Recording::insist_on(*entry);
      has_lost_a_cast = true;
    }
    entry->was_accepted |= entry->kind == "cast" && *outcome == EventOutcome::played;
    entry->is_playable = *outcome++ != EventOutcome::unplayable;
  }
  if (has_lost_a_cast) {
    return play_take({.seed = seed}, starting_values);
  }
  needs_replay_ = false;
  ++revision_;
  scene_.seek(time());
  return refused_values;
}

}  // namespace cantrip
