// The part of a brief that a machine can check (docs/evidence.md).
#pragma once

#include "schema/json.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

struct Demands {};

/// Reads its own keys of a brief's root, and leaves the rest.
Demands read_demands(const JsonNode& brief);

/// The JSON Schema of each of those keys, as the members of an object.
JsonValue demands_schema();

}  // namespace cantrip
