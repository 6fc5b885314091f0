#pragma once

#include "scene/camera/motion.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// How a scene's camera stands at a moment: all that it takes to put it back.
struct CameraStance {
  CameraMode mode = CameraMode::cast;
  float fly_speed = 0.0F;
  std::optional<Shot> shot;  ///< With none, it orbits the caster.
  std::string view;          ///< The one that gives that shot, if any does.

  /// To within what a take's numbers can say.
  bool looks_like(const CameraStance& other) const;
};

/// At the time that the scene was last brought to.
CameraStance stance_of(const Scene& scene, Ticks time);
CameraStance stance_of(const Viewer& viewer);

/// A camera as a take or a scenario would give it, facing a point `reach` metres ahead.
Shot shot_through(const Camera& camera, double reach);

/// The events that take a camera from one stance to another. With no `from`, from any.
std::vector<std::string> events_toward(Ticks time, const CameraStance& to,
                                       const CameraStance* from = nullptr);

}  // namespace cantrip
