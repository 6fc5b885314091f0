#include "platform/gamepads.hpp"

#include <SDL.h>

#include <utility>

namespace cantrip {
namespace {

using input::PadButton;

constexpr auto sdl_pad_buttons = std::to_array<std::pair<SDL_GameControllerButton, PadButton>>({
    {SDL_CONTROLLER_BUTTON_A, PadButton::south},
    {SDL_CONTROLLER_BUTTON_B, PadButton::east},
    {SDL_CONTROLLER_BUTTON_X, PadButton::west},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::north},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::select},
    {SDL_CONTROLLER_BUTTON_START, PadButton::start},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::left_stick},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
});

input::PadSticks sticks_of(SDL_GameController* pad) {
  const auto axis = [pad](SDL_GameControllerAxis which) {
    return static_cast<float>(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
  };
  const float lift = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
  return {past_dead_zone({axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)}),
          past_dead_zone({axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY)}),
          past_dead_zone({lift, 0.0F}).x};
}

std::string name_of_pad(SDL_GameController* pad) {
  const char* name = SDL_GameControllerName(pad);
  return name != nullptr ? name : "A gamepad";
}

}  // namespace

vec2 past_dead_zone(vec2 stick) {
  const float reach = glm::length(stick);
  if (reach <= stick_dead_zone) {
    return vec2(0.0F);
  }
  return stick / reach * saturate((reach - stick_dead_zone) / (1.0F - stick_dead_zone));
}

Gamepads::Gamepads() : has_started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

// This closes the pads that are open.
Gamepads::~Gamepads() {
  if (has_started_) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  }
}

std::optional<input::Event> Gamepads::read(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
      return input::PadPlug{name_of_pad(pad)};
    }
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which)) {
      input::PadPlug plug{name_of_pad(pad), false};
      SDL_GameControllerClose(pad);
      sticks_ = {};
      return plug;
    }
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    const input::PadSticks now = sticks_of(SDL_GameControllerFromInstanceID(event.caxis.which));
    if (std::exchange(sticks_, now) != now) {
      return now;
    }
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    for (const auto& [code, button] : sdl_pad_buttons) {
      if (code == event.cbutton.button) {
        return input::PadChange{button, event.cbutton.state == SDL_PRESSED};
      }
    }
  }
  return std::nullopt;
}

}  // namespace cantrip
