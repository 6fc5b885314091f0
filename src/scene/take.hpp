#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "scene/library.hpp"
#include "scene/settings.hpp"

namespace cantrip {

struct CastEvent {
  const Effect* effect = nullptr;
  dvec2 at = default_cast_point;
};

/// Shows an ability's indicator, or moves it if it is showing.
struct ArmEvent {
  const Effect* ability = nullptr;
  dvec2 at = default_cast_point;
};

struct DisarmEvent {};

struct CameraEvent {
  std::optional<Shot> shot;  ///< With none, the orbit has the camera again.
};

/// One thing that happened.
struct Event {
  Ticks time = 0;
  std::variant<CastEvent, Edit, CameraEvent, ArmEvent, DisarmEvent> action;
  Source source;
};

/// Reads a whole take and finishes it, so all errors are thrown in one go. The events are in the
/// order of the file.
std::vector<Event> read_take(const JsonDocument& document, const Library& library,
                             std::span<const Parameter> table);

Diagnostic unknown_effect(std::string_view id, const Library& library);

}  // namespace cantrip
