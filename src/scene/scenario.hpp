#pragma once

#include <string>
#include <vector>

#include "scene/shot.hpp"
#include "schema/json.hpp"

namespace cantrip {

/// A scenario file: a list of typed entities.
struct Scenario {
  std::string name;
  bool has_stage = false;
  bool has_caster = false;
  std::vector<NamedView> views;
};

/// Reads a whole document and finishes it, so all errors are thrown in one go.
Scenario read_scenario(const JsonDocument& document);

/// Reads the `pos`, `look` and `fov` of an object.
Shot read_shot(const JsonNode& node);

}  // namespace cantrip
