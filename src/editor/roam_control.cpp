#include "editor/roam_control.hpp"

#include <utility>

namespace cantrip {
namespace {

constexpr float look_degrees_a_viewport_height = 90.0F;
constexpr float look_degrees_a_count = 0.11F;
constexpr vec2 look_degrees_a_second{-170.0F, 110.0F};
constexpr float speed_factor_a_notch = 1.25F;

}  // namespace

void RoamControl::press(KeyAction action, Key key) {
  if (action == KeyAction::rise) {
    rising_ = key;
  } else if (action == KeyAction::sink) {
    sinking_ = key;
  } else if (action == KeyAction::hurry) {
    hurrying_ = key;
  } else if (action == KeyAction::jump) {
    jumps_ = true;
  } else {
    using_ = key;
    session_.use(true);
  }
}

void RoamControl::release(Key key) {
  if (key != Key::none && using_ == key) {
    session_.use(false);
  }
  for (Key* held : {&rising_, &sinking_, &hurrying_, &using_}) {
    *held = *held == key ? Key::none : *held;
  }
}

void RoamControl::drag(vec2 distance) {
  turn_ -= distance * look_degrees_a_viewport_height;
}

void RoamControl::turn(vec2 distance) {
  turn_ -= distance * look_degrees_a_count;
}

float RoamControl::change_speed(float notches) {
  session_.set_fly_speed(session_.stance().fly_speed * std::pow(speed_factor_a_notch, notches));
  return session_.stance().fly_speed;
}

void RoamControl::advance(vec2 way, double seconds) {
  const auto held = [](Key key) { return key != Key::none ? 1.0F : 0.0F; };
  const float lift = held(rising_) - held(sinking_) + std::round(sticks_.lift * 10.0F) / 10.0F;
  const bool flies = session_.mode() == CameraMode::fly;
  // Squared, so that a small lean aims finely.
  const vec2 lean = sticks_.right * glm::length(sticks_.right);
  session_.steer({.wish = {way.x, flies ? std::clamp(lift, -1.0F, 1.0F) : 0.0F, way.y},
                  .runs = hurrying_ != Key::none || pad_hurries_,
                  .turn = std::exchange(turn_, vec2(0.0F)) +
                          lean * look_degrees_a_second * static_cast<float>(seconds),
                  .jumps = std::exchange(jumps_, false) && !flies},
                 seconds);
}

bool RoamControl::is_busy() const {
  return jumps_ || turn_ != vec2(0.0F) || sticks_ != input::PadSticks{} || session_.is_coasting();
}

}  // namespace cantrip
