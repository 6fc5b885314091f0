// The part of a Session that flies, walks and works the handheld.
//
// While the scene plays forward at its own pace, the viewer steers the scene's camera by a take's
// events. While it is paused, slowed or looping, its clock will not do for that, so a loose viewer
// makes the same steps on real time, and the scene's camera is held wherever that is.
#include <utility>

#include "editor/session.hpp"
#include "scenario/worlds.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/handheld/handheld.hpp"
#include "schema/json_value.hpp"

namespace cantrip {
namespace {

/// A take gets no more looks and moves a second than this, however quick the frames are.
constexpr double most_steerings_a_second = 64.0;

constexpr double longest_loose_step = 1.0 / history_rate;

/// A caster that is further from the eye than this, in metres, is brought over to cast.
constexpr double farthest_caster = 40.0;

double in_hundredths(double value) {
  return std::round(value * 100.0) / 100.0 + 0.0;  // The sum turns -0 into 0.
}

/// Degrees from +Z toward +X, and above the horizon.
vec2 turned_bearing(vec3 ahead, vec2 turn) {
  const float tilt = glm::degrees(std::atan2(ahead.y, std::hypot(ahead.x, ahead.z)));
  return {std::remainder(glm::degrees(yaw_of(ahead)) + turn.x, 360.0F),
          std::clamp(tilt + turn.y, -steepest_look, steepest_look)};
}

bool asks_for_anything(const Helm& helm) {
  return helm.wish != vec3(0.0F) || helm.turn != vec2(0.0F) || helm.jumps;
}

void play_or_throw(Scene& scene, const std::string& event) {
  Report report;
  scene.play(event, report);
  report.throw_errors();
}

/// What it names may have gone since it was first played, and then it comes to nothing.
void play_if_possible(Scene& scene, const std::string& event) {
  Report ignored;
  scene.play(event, ignored);
}

}  // namespace

CameraMode Session::mode() const {
  return loose_ ? loose_->mode : scene_.camera().mode();
}

CameraStance Session::stance() const {
  return loose_ ? stance_of(*loose_) : stance_of(scene_, time());
}

bool Session::is_on_scenes_clock() const {
  return !is_paused() && (is_performance_ || (!playhead_.loop && playhead_.speed == 1.0));
}

void Session::take_camera() {
  if (!is_performance_) {
    needs_replay_ = needs_replay_ || (!is_only_looking() && has_camera_moves());
    own_camera_ = true;
    return;
  }
  // A performance replaces the take's camera from here on. The take is searched for that only if it
  // has changed in another way, or the playhead has gone back.
  if (clear_after_ && clear_after_->first == recording_.revision() &&
      clear_after_->second <= time()) {
    return;
  }
  const auto is_later = [this](const Recording::Entry& entry) {
    return entry.time > time() && entry.moves_camera();
  };
  if (std::ranges::any_of(recording_.entries(), is_later)) {
    note_act("Move the camera");
    recording_.remove_if(is_later);
  }
}

void Session::play_camera_event(const std::string& event) {
  take_camera();
  play_or_throw(scene_, event);
  if (is_performance_) {
    recording_.add(event);
    clear_after_ = {recording_.revision(), time()};
  } else {
    needs_replay_ = needs_replay_ || time() < asides_.end;
    asides_.end = std::max(asides_.end, time());
    asides_.has_trail = true;
  }
}

void Session::put_camera(const CameraStance& stance) {
  const CameraStance present = stance_of(scene_, time());
  for (const std::string& event : events_toward(time(), stance, &present)) {
    play_if_possible(scene_, event);
    asides_.end = std::max(asides_.end, time());
  }
}

void Session::note_caster() {
  const dvec3 place = scene_.standing_place();
  note_act("Move the caster");
  if (scene_.character() != nullptr) {
    JsonValue event = JsonValue::parse(numbers_event(time(), "caster", {place.x, place.z}));
    event.set("heading", JsonValue::of_number(as_written(scene_.standing_heading())));
    recording_.add(event.dump());
  } else {
    recording_.add(simple_event(time(), "caster", false));
  }
  if (!is_performance_) {
    const Orbit& orbit = scene_.orbit();
    apply_orbit({orbit.yaw, orbit.pitch, orbit.distance});
  }
}

void Session::summon_caster() {
  take_camera();
  play_or_throw(scene_, simple_event(time(), "caster", true));
  asides_.has_trail = !is_performance_;
  note_caster();
}

void Session::set_mode(CameraMode wanted) {
  const CameraStance now = stance();
  const bool is_absent = scene_.character() == nullptr;
  if (wanted == now.mode && !(wanted == CameraMode::cast && is_absent)) {
    return;
  }
  if (std::exchange(loose_, std::nullopt) && !is_performance_) {
    put_camera(now);
  }
  walk(dvec2(0.0));
  if (std::exchange(sent_, {}).wish != vec3(0.0F)) {
    play_camera_event(numbers_event(time(), "move", {0.0, 0.0, 0.0}));
  }
  turn_ = vec2(0.0F);
  ++revision_;
  const bool is_far =
      now.shot && glm::distance(now.shot->eye, scene_.standing_place()) > farthest_caster;
  if (wanted == CameraMode::cast && scene_.action() == nullptr && (is_absent || is_far)) {
    summon_caster();
  } else {
    play_camera_event(
        simple_event(time(), "mode", camera_mode_names.at(static_cast<std::size_t>(wanted))));
  }
}

void Session::set_fly_speed(float speed) {
  speed = std::clamp(static_cast<float>(in_hundredths(speed)), slowest_flight, fastest_flight);
  play_camera_event(simple_event(time(), "speed", speed));
  if (loose_) {
    loose_->fly_speed = speed;
  }
}

void Session::go_to_view(std::string_view name) {
  play_camera_event(simple_event(time(), "view", name));
  loose_.reset();
  ++revision_;
}

void Session::steer(const Helm& helm, double seconds) {
  seconds_since_sent_ += seconds;
  if (mode() == CameraMode::cast) {
    turn_ = vec2(0.0F);
    return;
  }
  turn_ += helm.turn;
  if (is_on_scenes_clock()) {
    if (loose_ && !is_performance_) {
      put_camera(stance());
    }
    loose_.reset();
    steer_in_scene(helm);
    return;
  }
  // A loop must not carry the viewer's own camera back along its way.
  const bool must_stay = own_camera_ && !is_paused() && !scene_.camera().view();
  if (!loose_ && (asks_for_anything(helm) || turn_ != vec2(0.0F) || must_stay)) {
    loosen();
  }
  if (loose_) {
    steer_loose(helm, seconds);
  }
}

void Session::steer_in_scene(const Helm& helm) {
  if (helm.jumps) {
    play_camera_event(simple_event(time(), "jump", true));
  }
  if (is_performance_ && seconds_since_sent_ < 1.0 / most_steerings_a_second) {
    return;
  }
  if (turn_ != vec2(0.0F)) {
    const vec3 ahead = scene_.camera().camera().placement.rotation * vec3(0.0F, 0.0F, -1.0F);
    const vec2 bearing = turned_bearing(ahead, std::exchange(turn_, vec2(0.0F)));
    play_camera_event(
        numbers_event(time(), "look", {in_hundredths(bearing.x), in_hundredths(bearing.y)}));
    seconds_since_sent_ = 0.0;
  }
  const bool moves = helm.wish != vec3(0.0F);
  const bool runs = moves && helm.runs;
  if (helm.wish != sent_.wish || runs != sent_.runs || (moves && scene_.camera_is_held(time()))) {
    sent_ = {helm.wish, runs};
    play_camera_event(numbers_event(
        time(), "move",
        {in_hundredths(helm.wish.x), in_hundredths(helm.wish.y), in_hundredths(helm.wish.z)},
        runs));
    seconds_since_sent_ = 0.0;
  }
}

void Session::loosen() {
  const CameraStance now = stance();
  loose_ = {.mode = now.mode, .fly_speed = now.fly_speed, .is_grounded = true};
  place_at(*loose_, now.shot.value());
}

void Session::steer_loose(const Helm& helm, double seconds) {
  Viewer& viewer = *loose_;
  const Mobility& mobility = scene_.camera().plan().mobility;
  const bool was_at_rest = viewer.is_at_rest();
  if (was_at_rest && !asks_for_anything(helm) && turn_ == vec2(0.0F)) {
    return;
  }
  if (was_at_rest && viewer.mode == CameraMode::walk) {
    stand(viewer, mobility, scene_.ground());
  }
  const vec2 bearing = turned_bearing(viewer.forward(), std::exchange(turn_, vec2(0.0F)));
  viewer.yaw = glm::radians(bearing.x);
  viewer.pitch = glm::radians(bearing.y);
  viewer.wish = helm.wish;
  viewer.runs = helm.runs;
  if (helm.jumps) {
    jump(viewer, mobility, scene_.ground());
  }
  const auto steps = static_cast<int>(std::ceil(seconds / longest_loose_step));
  for (int step = 0; step < steps; ++step) {
    const auto length = static_cast<float>(seconds / steps);
    if (viewer.mode == CameraMode::walk) {
      step_walk(viewer, mobility, scene_.ground(), length);
    } else {
      step_flight(viewer, scene_.ground(), length);
    }
  }
  play_camera_event(shot_event(time(), stance_of(viewer).shot.value()));
  ++revision_;
}

void Session::jump_in_time(Ticks from, const CameraStance& stance) {
  const bool was_moving = std::exchange(sent_, {}).wish != vec3(0.0F);
  if (is_performance_ && was_moving) {
    recording_.add(numbers_event(from, "move", {0.0, 0.0, 0.0}));
    needs_replay_ = true;
  }
  if (is_performance_) {
    loose_.reset();
  }
  scene_.seek(time());
  needs_replay_ = needs_replay_ || asides_.has_trail;
  if (own_camera_) {
    put_camera(stance);
  }
}

void Session::restore_viewer(CameraStance stance, bool is_revised_scenario) {
  asides_.end = 0;
  asides_.has_trail = false;
  for (const std::string& event : asides_.handheld) {
    play_if_possible(scene_, event);
  }
  scene_.seek(time());
  if (is_performance_) {
    loose_.reset();
  } else {
    sent_ = {};
  }
  if (loose_) {
    loose_->fly_speed = stance.fly_speed;
  }
  if (is_revised_scenario) {
    // The view may have moved or gone.
    const CameraStance present = stance_of(scene_, time());
    stance.view.clear();
    if (!own_camera_ && !stance.looks_like(present)) {
      stance.fly_speed = present.fly_speed;
      for (const std::string& event : events_toward(time(), stance, &present)) {
        play_camera_event(event);
      }
    }
  }
  if (own_camera_) {
    put_camera(stance);
  }
}

void Session::use(bool is_down) {
  operate(std::array{simple_event(time(), "use", is_down)});
}

void Session::operate(std::span<const std::string> events) {
  for (const std::string& event : events) {
    if (loose_ && !is_performance_) {
      put_camera(stance());
    }
    const CameraStance before = stance_of(scene_, time());
    if (is_performance_) {
      play_or_throw(scene_, event);
      note_act("Use");
      recording_.add(event);
    } else {
      operate_aside(event);
    }
    if (const CameraStance after = stance_of(scene_, time());
        !after.looks_like(before) || after.view != before.view) {
      loose_.reset();
      take_camera();
    }
  }
}

void Session::note_world_work(std::span<const WorldMoment> before) {
  std::optional<ToolEvent> hand;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const World& world = scene_.worlds().all()[index];
    if (world.moment.resets != before[index].resets) {
      note_act("Reset");
      recording_.add(reset_event(time(), world.plan->id));
    }
    if (const std::optional<std::size_t> tool = world.moment.hold.tool;
        tool != before[index].hold.tool) {
      hand = tool ? ToolEvent{.tool = world.tools[*tool].id, .world = world.plan->id}
                  : hand.value_or(ToolEvent{});
    }
  }
  if (hand) {
    note_act("Change tools");
    recording_.add(tool_event(time(), *hand));
  }
}

// What it does to the worlds and the caster goes into the take, as a cast would. Only if it does
// nothing else is it kept, to bring the handheld back as it was after a replay.
void Session::operate_aside(const std::string& event) {
  const std::span<const Parameter> table = scene_.parameters();
  std::vector<Setting> settings(table.size());
  std::ranges::transform(table, settings.begin(), &Parameter::setting);
  const CameraStance before = stance_of(scene_, time());
  const auto caster = [&] { return std::pair(scene_.character(), scene_.standing_place()); };
  const auto old_caster = caster();
  std::vector<WorldMoment> moments;
  std::ranges::transform(scene_.worlds().all(), std::back_inserter(moments), &World::moment);

  play_or_throw(scene_, event);
  const std::uint64_t old_take = recording_.revision();
  note_world_work(moments);
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (table[index].setting() != settings[index] && !is_orbit_path(table[index].path)) {
      const Parameter& parameter = table[index];
      note_act("Set " + parameter.path);
      // Such as the volume, which going back in time must not undo.
      const bool is_timeless =
          parameter.path.starts_with("global.") && !parameter.field->is_forward;
      if (is_timeless) {
        set_throughout(parameter, parameter.setting());
      }
      recording_.set(is_timeless ? 0 : time(), parameter);
    }
  }
  if (caster().first != old_caster.first ||
      from_above(caster().second) != from_above(old_caster.second)) {
    note_caster();
  }
  ++revision_;
  asides_.end = std::max(asides_.end, time());
  asides_.has_trail = true;

  JsonValue json = JsonValue::parse(event);
  if (json.find("handheld") != nullptr && recording_.revision() == old_take &&
      before.looks_like(stance_of(scene_, time()))) {
    json.set("t", JsonValue::of_number(0.0));
    asides_.handheld.push_back(json.dump());
  }
}

}  // namespace cantrip
