#pragma once

#include "schema/json_value.hpp"

namespace cantrip {

JsonValue brief_schema();
JsonValue rights_schema();

}  // namespace cantrip
