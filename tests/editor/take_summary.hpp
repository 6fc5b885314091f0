#pragma once

#include <string>
#include <vector>

#include "schema/json.hpp"

namespace cantrip::test {

struct TakeStep {
  std::string what;  ///< Such as "cast pyre", "disarm" or "set pyre.zoneRadius".
  double time = 0.0;
  std::string detail;  ///< The JSON of its value or its place.
};

/// A take's events. Of a run of like ones, such as a moving aim, only the last is given.
inline std::vector<TakeStep> steps_of_take(std::string_view text) {
  Report report;
  const JsonDocument take(text, "take", report);
  std::vector<TakeStep> steps;
  for (const JsonNode& event : take.root()["events"].items()) {
    const std::vector<JsonNode> members = event.members();
    const JsonNode& action = members.at(1);
    const std::string subject = action.is_string() ? " " + *action.string() : "";
    const TakeStep step{std::string(action.key()) + subject, *event["t"].number(),
                        members.back().dump()};
    if (!steps.empty() && steps.back().what == step.what && action.key() != "cast") {
      steps.pop_back();
    }
    steps.push_back(step);
  }
  return steps;
}

inline std::vector<std::string> names_of(const std::vector<TakeStep>& steps) {
  std::vector<std::string> names(steps.size());
  std::ranges::transform(steps, names.begin(), &TakeStep::what);
  return names;
}

}  // namespace cantrip::test
