#pragma once

#include <array>
#include <string_view>

#include "scenario/shot.hpp"

namespace cantrip {

/// Who has the camera: the viewer in the air, the viewer on foot, or the orbit round the caster.
enum class CameraMode : std::uint8_t { fly, walk, cast };

inline constexpr std::array<std::string_view, 3> camera_mode_names{"fly", "walk", "cast"};

/// The limits of a flight's speed, in metres a second.
inline constexpr float slowest_flight = 0.1F;
inline constexpr float fastest_flight = 1e6F;

/// How far the viewer can look up or down, in degrees.
inline constexpr float steepest_look = 89.0F;

/// Something that the viewer does with the camera, live or by a take.
struct Steering {
  enum class Kind : std::uint8_t { mode, move, look, jump, speed, place };

  Kind kind = Kind::move;
  CameraMode mode = CameraMode::fly;
  vec3 wish{0.0F};  ///< Of a move: to the right, up and ahead. A length under 1 is slower.
  bool runs = false;
  vec2 bearing{0.0F};  ///< Of a look: degrees from +Z toward +X, and above the horizon.
  float speed = 0.0F;
  Shot shot;  ///< Where `place` puts the eye.
};

}  // namespace cantrip
