#pragma once

#include "schema/json_value.hpp"

namespace cantrip {

/// Two files that were both changed from `base`, as one: key by key, and layer by layer. Where
/// both changed the same value, `theirs` has it.
JsonValue merged(const JsonValue& base, const JsonValue& ours, const JsonValue& theirs);

}  // namespace cantrip
