#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "scene/act.hpp"
#include "scene/camera/steering.hpp"
#include "scene/handheld/handheld_event.hpp"
#include "scene/library.hpp"
#include "scene/settings.hpp"
#include "scene/tool_event.hpp"

namespace cantrip {

/// Shows an ability's indicator, or moves it if it is showing.
struct ArmEvent {
  const Effect* ability = nullptr;
  dvec2 at = default_cast_point;
  std::vector<dvec2> path;  ///< What has been drawn of a stroke so far, which ends at `at`.
};

struct DisarmEvent {};

struct CameraEvent {
  std::optional<Shot> shot;  ///< With none, its mode has the camera again.
};

struct ViewEvent {
  std::string name;
};

struct UseEvent {
  bool is_down = true;
};

/// Brings the caster into the scene, or takes it out.
struct CasterEvent {
  bool is_in = true;
  std::optional<dvec2> place;    ///< With none, it stands before the camera.
  std::optional<float> heading;  ///< In degrees. With none, it faces as the camera does.
};

/// Names a moment on the timeline, and changes nothing.
struct MarkerEvent {};

/// One thing that happened.
struct Event {
  Ticks time = 0;
  std::variant<Act, Edit, CameraEvent, ArmEvent, DisarmEvent, MarkerEvent, Steering, ViewEvent,
               UseEvent, CasterEvent, HandheldEvent, ToolEvent, ResetEvent>
      action;
  Source source;
};

struct Take {
  std::vector<Event> events;  ///< In the order of the file.
  uint seed = 0;
};

/// Reads a whole take and finishes it, so all errors are thrown in one go.
Take read_take(const JsonDocument& document, const Library& library,
               std::span<const Parameter> table);

/// Gives nothing after reporting an error.
std::optional<Event> read_event(const JsonNode& node, const Library& library,
                                std::span<const Parameter> table);

Diagnostic unknown_effect(std::string_view id, const Library& library);

}  // namespace cantrip
