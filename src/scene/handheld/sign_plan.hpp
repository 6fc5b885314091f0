#pragma once

#include "scenario/entity.hpp"

namespace cantrip {

/// A board in the world that shows a page.
struct SignPlan {
  dvec3 position{0.0};  ///< Of the middle of its screen.
  float yaw = 0.0F;
  vec2 size{1.6F, 1.2F};
  bool is_on_ground = false;
  bool has_posts = true;
  Phrase page;
};

EntityType sign_type();

}  // namespace cantrip
