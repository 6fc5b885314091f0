#pragma once

#include "core/time.hpp"
#include "scenario/entity.hpp"

namespace cantrip {

/// A `hud.toast` entity: a message that shows once, as its scenario starts.
struct ToastPlan {
  std::string text;
  float milliseconds = 4000.0F;
  float delay_milliseconds = 0.0F;

  Ticks start() const { return to_ticks(delay_milliseconds / 1000.0); }
  Ticks end() const { return start() + to_ticks(milliseconds / 1000.0); }
};

EntityType toast_type();

}  // namespace cantrip
