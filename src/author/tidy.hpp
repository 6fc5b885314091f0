#pragma once

#include "fx/effect.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// An effect's file as it is saved: keys in the order of their declarations, names in their usual
/// letter case, and nothing that is so anyway, unless it has a comment. Params and layers keep
/// their order. `effect` was read from this file, though its values may have been set since.
JsonValue tidied(JsonValue file, const Effect& effect);

/// The same for an action's file, which has been read without errors.
JsonValue tidied_action(JsonValue file);

}  // namespace cantrip
