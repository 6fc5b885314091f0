#pragma once

#include "schema/json.hpp"

namespace cantrip {

/// What a take says was done with the handheld.
struct HandheldEvent {
  bool is_shown = false;
};

/// Reads the value of an event's `handheld`, and reports its faults.
HandheldEvent read_handheld_event(const JsonNode& node);

}  // namespace cantrip
