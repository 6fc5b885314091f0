#include "editor/session.hpp"

#include "scene/act.hpp"
#include "scene/stroke.hpp"

namespace cantrip {
namespace {

// The clock moves in whole milliseconds, and places are kept to four decimals, so that a take
// is short enough to read and replays exactly.
constexpr Ticks clock_step = ticks_per_second / 1000;

/// An aim is recorded in every frame of a drag, so its stroke is kept short.
constexpr std::size_t most_aimed_points = 48;

dvec2 tidy(dvec2 point) {
  constexpr double steps_a_metre = 1e4;
  return glm::round(point * steps_a_metre) / steps_a_metre;
}

dvec2 tidy_place(dvec3 point) {
  return tidy(from_above(point));
}

}  // namespace

Session::Session(Scene& scene, Recording* recording) : scene_(scene), recording_(recording) {
  scene_.seek(time_);
}

template <typename Record>
void Session::changed(Record record) {
  ++revision_;
  if (recording_ != nullptr) {
    record(*recording_);
  }
}

void Session::advance(double seconds) {
  if (!paused_) {
    exact_time_ += to_ticks(seconds);
    time_ = exact_time_ / clock_step * clock_step;
    scene_.seek(time_);
  }
}

void Session::set(const Parameter& parameter, const Setting& setting) {
  scene_.set(time_, parameter, setting);
  changed([&](Recording& take) { take.set(time_, parameter); });
}

std::optional<Diagnostic> Session::cast(uint ability, dvec3 point) {
  const dvec2 at = tidy_place(scene_.within_range(ability, point));
  if (std::optional<Diagnostic> refusal = scene_.cast(time_, ability, {at.x, point.y, at.y})) {
    return refusal;
  }
  changed([&](Recording& take) { take.cast(time_, scene_.abilities()[ability]->id(), at); });
  return std::nullopt;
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
  if (std::optional<Diagnostic> refusal = scene_.cast_along(time_, ability, points)) {
    return refusal;
  }
  changed([&](Recording& take) { take.cast(time_, scene_.abilities()[ability]->id(), points); });
  return std::nullopt;
}

std::optional<Diagnostic> Session::hold(uint ability) {
  if (std::optional<Diagnostic> refusal = scene_.hold(time_, ability)) {
    return refusal;
  }
  changed([&](Recording& take) { take.hold(time_, scene_.abilities()[ability]->id()); });
  return std::nullopt;
}

void Session::dismiss(uint ability) {
  if (is_running(ability)) {
    scene_.dismiss(time_, ability);
    changed([&](Recording& take) { take.dismiss(time_, scene_.abilities()[ability]->id()); });
  }
}

void Session::clear() {
  scene_.clear(time_);
  changed([&](Recording& take) { take.clear(time_); });
}

void Session::walk(dvec2 direction) {
  if (tidy(direction) != walking_) {
    walking_ = tidy(direction);
    scene_.walk(time_, walking_);
    changed([&](Recording& take) { take.walk(time_, walking_); });
  }
}

void Session::set_orbit(float yaw, float pitch, float distance) {
  const bool was_held = scene_.camera_is_held(time_);
  if (was_held) {
    scene_.hold_camera(time_, std::nullopt);
  }
  const Orbit before = scene_.orbit();
  scene_.set_orbit(time_, yaw, pitch, distance);
  ++revision_;
  if (recording_ == nullptr) {
    return;
  }
  if (was_held) {
    recording_->release_camera(time_);
  }
  const auto record = [&](std::string_view path, float Orbit::* member) {
    if (scene_.orbit().*member != before.*member) {
      recording_->set(time_, find_parameter(scene_.parameters(), path));
    }
  };
  record("camera.yaw", &Orbit::yaw);
  record("camera.pitch", &Orbit::pitch);
  record("camera.distance", &Orbit::distance);
}

void Session::note_aim(uint ability, dvec3 point, std::span<const dvec2> stroke) {
  if (recording_ == nullptr) {
    return;
  }
  const std::string& id = scene_.abilities()[ability]->id();
  if (stroke.empty()) {
    recording_->arm(time_, id, tidy_place(scene_.within_range(ability, point)));
  } else {
    recording_->arm(time_, id, tidy_path(ability, stroke, most_aimed_points));
  }
}

void Session::note_cancel() {
  if (recording_ != nullptr) {
    recording_->disarm(time_);
  }
}

}  // namespace cantrip
