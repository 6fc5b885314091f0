#include "editor/walk_control.hpp"

namespace cantrip {

void WalkControl::press(KeyAction action, Key key) {
  down_.at(static_cast<std::size_t>(action)) = key;
}

void WalkControl::release(Key key) {
  std::ranges::replace(down_, key, Key::none);
}

void WalkControl::steer(const Camera& camera) {
  const auto held = [&](KeyAction action) {
    return down_.at(static_cast<std::size_t>(action)) != Key::none ? 1.0 : 0.0;
  };
  // In whole degrees, so that the camera's drift does not fill a take with turns.
  const float yaw = yaw_of(camera.placement.rotation * vec3(1.0F, 0.0F, 0.0F));
  const double rounded = glm::radians(std::round(glm::degrees(static_cast<double>(yaw))));
  const dvec2 right(std::sin(rounded), std::cos(rounded));
  const dvec2 forward(right.y, -right.x);
  const dvec2 way = right * (held(KeyAction::walk_right) - held(KeyAction::walk_left)) +
                    forward * (held(KeyAction::walk_forward) - held(KeyAction::walk_back));
  session_.walk(way / std::max(glm::length(way), 1.0));
}

}  // namespace cantrip
