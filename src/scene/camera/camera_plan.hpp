#pragma once

#include "scenario/entity.hpp"
#include "scene/camera/steering.hpp"

namespace cantrip {

/// How the viewer gets about.
struct Mobility {
  float fly_speed = 30.0F;
  float walk_speed = 4.2F;
  float run_speed = 7.5F;
  float eye_height = 1.65F;
  float radius = 0.3F;
  float step_height = 0.55F;
  float max_slope = 48.0F;  ///< In degrees.
  float jump_height = 1.0F;
  bool is_carried = false;
};

/// A `camera` entity.
struct CameraPlan {
  Mobility mobility;
  std::optional<CameraMode> mode;
  std::optional<Shot> shot;
  std::optional<float> fov;
  bool is_on_ground = false;  ///< The shot's heights are above the ground.
  std::vector<Phrase> from;
};

Fields fields(Tag<Mobility>);

EntityType camera_type();

/// The keys that place a camera or a view.
std::vector<EntityKey> shot_keys();

}  // namespace cantrip
