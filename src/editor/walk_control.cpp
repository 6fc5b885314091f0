#include "editor/walk_control.hpp"

namespace cantrip {

void WalkControl::press(KeyAction action, Key key) {
  down_.at(static_cast<std::size_t>(action)) = key;
}

void WalkControl::release(Key key) {
  std::ranges::replace(down_, key, Key::none);
}

vec2 WalkControl::way() const {
  const auto held = [&](KeyAction action) {
    return down_.at(static_cast<std::size_t>(action)) != Key::none ? 1.0F : 0.0F;
  };
  // In steps, so that a thumb's tremor does not fill a take.
  constexpr float steps = 20.0F;
  const vec2 keys(held(KeyAction::walk_right) - held(KeyAction::walk_left),
                  held(KeyAction::walk_forward) - held(KeyAction::walk_back));
  return glm::clamp(keys + glm::round(stick_ * steps) / steps, -1.0F, 1.0F);
}

void WalkControl::steer(const Camera& camera) {
  // In whole degrees, so that the camera's drift does not fill a take with turns.
  const float yaw = yaw_of(camera.placement.rotation * vec3(1.0F, 0.0F, 0.0F));
  const double rounded = glm::radians(std::round(glm::degrees(static_cast<double>(yaw))));
  const dvec2 right(std::sin(rounded), std::cos(rounded));
  const dvec2 forward(right.y, -right.x);
  const dvec2 asked = way();
  const dvec2 direction = right * asked.x + forward * asked.y;
  session_.walk(direction / std::max(glm::length(direction), 1.0));
}

}  // namespace cantrip
