// Makes an effect of one's own from a template or from another effect.
#pragma once

#include <string>
#include <string_view>

#include "schema/json_value.hpp"

namespace cantrip {

/// A legal id, which is never empty: "Frost Nova 2" gives "frostNova2". Any script is kept. The id
/// may still be taken, or reserved.
std::string id_from_name(std::string_view name);

/// A title: "frostNova2" gives "Frost Nova 2".
std::string name_from_id(std::string_view id);

/// Gives an effect another id and name. The name stands next to the id.
JsonValue effect_named(JsonValue effect, std::string_view id, std::string_view name);

}  // namespace cantrip
