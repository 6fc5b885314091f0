#include "editor/session.hpp"

#include <utility>

#include "editor/speaker.hpp"
#include "scenario/worlds.hpp"
#include "scene/act.hpp"
#include "scene/sound/hearing.hpp"
#include "scene/stroke.hpp"

namespace cantrip {
namespace {

/// An aim is recorded in every frame of a drag, so its stroke is kept short.
constexpr std::size_t most_aimed_points = 48;

/// Places are kept to four decimals, so that a take is short enough to read and replays exactly.
dvec2 tidy(dvec2 point) {
  constexpr double steps_a_metre = 1e4;
  return glm::round(point * steps_a_metre) / steps_a_metre;
}

dvec2 tidy_place(dvec3 point) {
  return tidy(from_above(point));
}

bool is_event(const Recording::Entry& entry) {
  return entry.role == Recording::Entry::Role::event;
}

vec3 orbit_of(const Scene& scene) {
  return {scene.orbit().yaw, scene.orbit().pitch, scene.orbit().distance};
}

}  // namespace

Session::Session(Scene& scene, Recording* recording)
    : scene_(scene),
      recording_(recording != nullptr ? *recording : own_recording_.emplace(scene.setup(), scene)),
      is_performance_(recording != nullptr) {
  scene_.seek(time());
}

const ActionPlan* Session::plan() {
  const Action* action = scene_.action();
  if (action == nullptr) {
    return nullptr;
  }
  // An effect's revision only ever goes up.
  std::pair<std::uint64_t, std::uint64_t> state{scene_.edition(), 0};
  for (const ActionCue& cue : action->cues) {
    state.second += cue.effect->revision();
  }
  if (std::exchange(planned_for_, state) != state) {
    plan_ = plan_of(*action);
  }
  return &plan_;
}

void Session::note_act(std::string_view what) {
  if (before_act) {
    before_act(what);
  }
  ++revision_;
  needs_replay_ = needs_replay_ || time() < recording_.end();
}

void Session::stop_walking_at(Ticks time) {
  if (std::exchange(walking_, dvec2(0.0)) != dvec2(0.0)) {
    recording_.walk(time, walking_);
    needs_replay_ = true;
  }
}

void Session::write_sound(TimeSpan span, const Path& path) {
  write_wav(scene_, sample_at(span.from), sample_at(span.to), path, [] {});
  scene_.seek(time());
}

void Session::seek(Ticks time) {
  const Ticks before = playhead_.time();
  const CameraStance old = stance();
  stop_walking_at(before);
  playhead_.seek(time);
  jump_in_time(before, old);
}

void Session::evaluate_at(Ticks time, Frame& frame) {
  if (loose_ && !is_performance_) {
    scene_.seek(time);
    const Shot shot = stance_of(*loose_).shot.value();
    scene_.evaluate(time, camera_for(shot, scene_.orbit(), scene_.ground()), frame);
  } else {
    scene_.evaluate(time, frame);
  }
}

void Session::evaluate(Ticks other_time, Frame& frame) {
  evaluate_at(other_time, frame);
  scene_.seek(time());
}

void Session::advance(double seconds) {
  if (is_paused()) {
    return;
  }
  if (const Ticks before = time(); playhead_.advance(seconds)) {
    stop_walking_at(before);
    scene_.seek(before);
    jump_in_time(before, loose_ ? stance_of(*loose_) : stance_of(scene_, before));
  }
  scene_.seek(time());
}

void Session::sound_through(Speaker& speaker, double pace) {
  Playhead heard = playhead_;
  heard.speed *= pace;
  speaker.follow(scene_, heard);
}

void Session::set(const Parameter& parameter, const Setting& setting) {
  scene_.set(time(), parameter, setting);
  note_act("Set");
  recording_.set(time(), parameter);
}

void Session::set_throughout(const Parameter& parameter, const Setting& setting) {
  scene_.set_throughout(parameter, setting);
  ++revision_;
  recording_.remove_if([&](const Recording::Entry& entry) {
    return entry.kind == "set" && entry.name == parameter.path;
  });
}

bool Session::applies_forward(const Parameter& parameter) const {
  const auto follows_it = [&](const World& world) {
    return std::ranges::count(world.followed, parameter.path) > 0;
  };
  return parameter.field->is_forward || std::ranges::any_of(scene_.worlds().all(), follows_it);
}

void Session::turn(const Parameter& parameter, const Setting& setting) {
  // A change that a world remembers is blended in, or told of, from its moment.
  const bool is_remembered = std::ranges::any_of(scene_.worlds().all(), [&](const World& world) {
    return std::ranges::count(world.logs, parameter.path, &ParameterLog::path) > 0;
  });
  if (is_performance_ || is_remembered || applies_forward(parameter)) {
    set(parameter, setting);
  } else {
    set_throughout(parameter, setting);
    recording_.set(0, parameter);
  }
}

void Session::act(std::string_view what, const std::string& event) {
  Report report;
  scene_.play(event, report);
  scene_.seek(time());
  report.throw_errors();
  note_act(what);
  recording_.add(event);
}

void Session::mute(std::string_view effect, std::span<const std::string> layer_ids) {
  scene_.mute(effect, layer_ids);
  ++revision_;
}

std::optional<Diagnostic> Session::cast(uint ability, dvec3 point) {
  const dvec2 at = tidy_place(scene_.within_range(ability, point));
  if (std::optional<Diagnostic> refusal = scene_.cast(time(), ability, {at.x, point.y, at.y})) {
    return refusal;
  }
  note_act("Cast");
  ++casts_made_;
  recording_.cast(time(), scene_.abilities()[ability]->id(), at);
  return std::nullopt;
}

void Session::add_cast(std::string_view effect, dvec2 at, bool clears_first) {
  // It is no edit, so undoing the edit that it may follow leaves it in.
  Recording::Change* journal = recording_.keep_journal(nullptr);
  const bool is_alone = std::ranges::none_of(recording_.entries(), is_event);
  if (clears_first) {
    recording_.clear(time());
  }
  recording_.cast(time(), effect, tidy(at));
  recording_.keep_journal(journal);
  lone_cast_revision_ = is_alone ? std::optional(recording_.revision()) : std::nullopt;
  needs_replay_ = true;
}

void Session::drop_lone_added_cast() {
  if (lone_cast_revision_ == recording_.revision()) {
    Recording::Change* journal = recording_.keep_journal(nullptr);
    recording_.remove_if(is_event);
    recording_.keep_journal(journal);
    needs_replay_ = true;
  }
}

std::vector<dvec2> Session::tidy_path(uint ability, std::span<const dvec2> path,
                                      std::size_t most) const {
  std::vector<dvec2> points = thinned(path, most);
  for (dvec2& point : points) {
    point = tidy_place(scene_.within_range(ability, on_level(point)));
  }
  return points;
}

std::optional<Diagnostic> Session::cast_along(uint ability, std::span<const dvec2> path) {
  const std::vector<dvec2> points = tidy_path(ability, path, most_stroke_points);
  if (std::optional<Diagnostic> refusal = scene_.cast_along(time(), ability, points)) {
    return refusal;
  }
  note_act("Cast");
  ++casts_made_;
  recording_.cast(time(), scene_.abilities()[ability]->id(), points);
  return std::nullopt;
}

std::optional<Diagnostic> Session::hold(uint ability) {
  if (std::optional<Diagnostic> refusal = scene_.hold(time(), ability)) {
    return refusal;
  }
  note_act("Hold");
  recording_.hold(time(), scene_.abilities()[ability]->id());
  return std::nullopt;
}

void Session::dismiss(uint ability) {
  if (is_running(ability)) {
    scene_.dismiss(time(), ability);
    note_act("Dismiss");
    recording_.dismiss(time(), scene_.abilities()[ability]->id());
  }
}

void Session::clear() {
  scene_.clear(time());
  note_act("Clear every cast");
  recording_.clear(time());
}

void Session::walk(dvec2 direction) {
  if (tidy(direction) != walking_) {
    walking_ = tidy(direction);
    scene_.walk(time(), walking_);
    note_act("Walk");
    recording_.walk(time(), walking_);
  }
}

void Session::apply_orbit(vec3 orbit) {
  for (int part = 0; part < 3; ++part) {
    const Parameter& parameter = find_parameter(scene_.parameters(), orbit_paths.at(part));
    Value value = orbit[part];
    make_legal(value, *parameter.field);
    scene_.set_throughout(parameter, {value, {}});
  }
  free_orbit_ = orbit_of(scene_);
}

void Session::set_orbit(float yaw, float pitch, float distance) {
  ++revision_;
  if (!is_performance_) {
    needs_replay_ = needs_replay_ || (!is_only_looking() && has_camera_moves());
    if (own_camera_ && scene_.camera_is_held(time())) {
      play_camera_event(simple_event(time(), "camera", "orbit"));
    }
    apply_orbit({std::remainder(yaw, 360.0F), pitch, distance});
    return;
  }
  if (scene_.camera_is_held(time())) {
    scene_.hold_camera(time(), std::nullopt);
    recording_.release_camera(time());
  }
  const vec3 before = orbit_of(scene_);
  scene_.set_orbit(time(), yaw, pitch, distance);
  for (int part = 0; part < 3; ++part) {
    if (orbit_of(scene_)[part] != before[part]) {
      recording_.set(time(), find_parameter(scene_.parameters(), orbit_paths.at(part)));
    }
  }
}

void Session::note_aim(uint ability, dvec3 point, std::span<const dvec2> stroke) {
  if (!is_performance_) {
    return;
  }
  const std::string& id = scene_.abilities()[ability]->id();
  if (stroke.empty()) {
    recording_.arm(time(), id, tidy_place(scene_.within_range(ability, point)));
  } else {
    recording_.arm(time(), id, tidy_path(ability, stroke, most_aimed_points));
  }
}

void Session::note_cancel() {
  if (is_performance_) {
    recording_.disarm(time());
  }
}

}  // namespace cantrip
