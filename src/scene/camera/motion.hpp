// One step of the viewer's flight or walk.
#pragma once

#include "core/ground.hpp"
#include "scene/camera/camera_plan.hpp"

namespace cantrip {

/// All that the next step depends on.
struct Viewer {
  CameraMode mode = CameraMode::fly;
  dvec3 eye{0.0};
  vec3 velocity{0.0F};
  float yaw = 0.0F;    ///< In radians, from +Z toward +X.
  float pitch = 0.0F;  ///< In radians, above the horizon.
  std::optional<float> fov;
  vec3 wish{0.0F};
  bool runs = false;
  float fly_speed = 0.0F;
  bool is_grounded = false;
  float dip = 0.0F;     ///< How far the shown eye still is above `eye`, after a step up or down.
  float stride = 0.0F;  ///< Metres since a foot last fell.

  vec3 forward() const;

  /// Whether a step would change nothing.
  bool is_at_rest() const;
};

/// What the feet did in a step.
struct Footfall {
  enum class Kind : std::uint8_t { none, step, landing };

  Kind kind = Kind::none;
  float speed = 0.0F;  ///< Along the ground for a step, and into it for a landing.
};

inline constexpr float walker_gravity = 9.81F;

/// A flight goes where it looks, and skims the ground in place of entering it.
void step_flight(Viewer& viewer, const Ground& ground, float seconds);

Footfall step_walk(Viewer& viewer, const Mobility& mobility, const Ground& ground, float seconds);

/// Puts the feet on the ground under the eye. Where that is too steep, they start to slip.
void stand(Viewer& viewer, const Mobility& mobility, const Ground& ground);

/// Does nothing, and gives false, unless the feet have a hold.
bool jump(Viewer& viewer, const Mobility& mobility, const Ground& ground);

}  // namespace cantrip
