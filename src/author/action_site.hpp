// Names the parts of an action's file, and the values in them.
#pragma once

#include "action/action.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// One time of a clip's marker, which may have several.
struct ClipMoment {
  int clip = no_index;
  std::string name;
  double seconds = 0.0;  ///< Into the clip. It stands for the marker's nearest time.

  bool operator==(const ClipMoment&) const = default;
};

struct ActionPart {
  enum class Kind { whole, step, cue, marker };

  Kind kind = Kind::whole;
  std::string id;  ///< Of a step or a cue.
  ClipMoment marker;

  static ActionPart of_step(std::string step) { return {Kind::step, std::move(step)}; }
  static ActionPart of_cue(std::string cue) { return {Kind::cue, std::move(cue)}; }
  static ActionPart of_marker(ClipMoment moment) { return {Kind::marker, {}, std::move(moment)}; }

  bool operator==(const ActionPart&) const = default;
};

/// Where a value stands in the whole file, a step or a cue.
struct ActionSite {
  ActionPart part;
  std::string within;  ///< An object of that part, such as "tail", or nothing.
  std::string key;
};

/// Null if the file has no such part.
const JsonValue* find_part(const JsonValue& file, const ActionPart& part);

/// Throws bad input in that case.
JsonValue& part_in(JsonValue& file, const ActionPart& part);

inline JsonValue& cue_in(JsonValue& file, std::string id) {
  return part_in(file, ActionPart::of_cue(std::move(id)));
}

/// Null if the file leaves it out. A moment that is only a number is its own "offset".
const JsonValue* value_at(const JsonValue& file, const ActionSite& site);

/// With nothing, it is left out.
void write_at(JsonValue& file, const ActionSite& site, std::optional<JsonValue> value);

/// The items of a file's "steps" or "cues", of which there may be none.
std::span<JsonValue> items_of(JsonValue& file, std::string_view list);

/// The place of a step among the action's, or no_index.
int find_step(const Action& action, std::string_view id);

}  // namespace cantrip
