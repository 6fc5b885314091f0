#pragma once

#include "core/time.hpp"
#include "schema/json.hpp"

namespace cantrip {

/// Names a row of the page that is open, in any letter case.
struct RowName {
  std::string title;
  std::string section;  ///< The header that it is under. If empty, any.
  int nth = 1;          ///< Among those that match.
};

/// What a take says was done with the handheld.
struct HandheldEvent {
  enum class Kind : std::uint8_t { show, hide, back, home, tap, slide, reveal };

  Kind kind = Kind::show;
  RowName row;
  double value = 0.0;  ///< Of a slide.
};

/// Reads the value of an event's `handheld`, and reports its faults.
HandheldEvent read_handheld_event(const JsonNode& node);

/// The whole event, with its time, as a take holds it.
std::string write_handheld_event(Ticks time, const HandheldEvent& event);

/// The JSON Schema of the value of an event's `handheld`.
std::string_view handheld_event_schema();

}  // namespace cantrip
