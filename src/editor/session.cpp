#include "editor/session.hpp"

namespace cantrip {
namespace {

// The clock moves in whole milliseconds, and places are kept to four decimals, so that a take
// is short enough to read and replays exactly.
constexpr Ticks clock_step = ticks_per_second / 1000;

dvec2 tidy_place(dvec3 point) {
  constexpr double steps_a_metre = 1e4;
  return glm::round(dvec2(point.x, point.z) * steps_a_metre) / steps_a_metre;
}

}  // namespace

Session::Session(Scene& scene, Recording* recording) : scene_(scene), recording_(recording) {
  scene_.seek(time_);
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
  ++revision_;
  if (recording_ != nullptr) {
    recording_->set(time_, parameter);
  }
}

std::optional<Diagnostic> Session::cast(uint ability, dvec3 point) {
  const dvec2 at = tidy_place(scene_.within_range(ability, point));
  if (std::optional<Diagnostic> refusal = scene_.cast(time_, ability, {at.x, point.y, at.y})) {
    return refusal;
  }
  ++revision_;
  if (recording_ != nullptr) {
    recording_->cast(time_, scene_.abilities()[ability]->id(), at);
  }
  return std::nullopt;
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

void Session::note_aim(uint ability, dvec3 point) {
  if (recording_ != nullptr) {
    recording_->arm(time_, scene_.abilities()[ability]->id(),
                    tidy_place(scene_.within_range(ability, point)));
  }
}

void Session::note_cancel() {
  if (recording_ != nullptr) {
    recording_->disarm(time_);
  }
}

}  // namespace cantrip
