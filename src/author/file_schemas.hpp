// A JSON Schema for each kind of file, with which a text editor completes and checks one.
//
// A schema knows shapes and ranges. Only the readers know whether an expression compiles, a name
// exists or a budget holds.
#pragma once

#include <span>
#include <string>

#include "schema/json_value.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

JsonValue effect_schema();
JsonValue action_schema();
JsonValue scenario_schema();
JsonValue atlas_schema();

/// It offers these ids and the paths of two parts, and accepts any others.
JsonValue take_schema(std::span<const std::string> effect_ids, std::span<const Parameter> table);

/// It accepts no path that is not in the table.
JsonValue preset_schema(std::span<const Parameter> table);

/// It offers these abilities, and accepts any others.
JsonValue keys_file_schema(std::span<const std::string> window_actions,
                           std::span<const std::string> abilities,
                           std::span<const std::string> chords);

}  // namespace cantrip
