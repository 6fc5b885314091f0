#pragma once

#include "assets/textures/atlas.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// An effect that shows off an atlas, which it calls `name`: an explosion round one that plays
/// once, and a standing light round one that loops. They are in content/templates/atlas.
JsonValue effect_round_atlas(const Atlas& atlas, std::string_view name);

}  // namespace cantrip
