#pragma once

#include "schema/json.hpp"

namespace cantrip {

/// Reads a palette file, and then each of its layers as the only one of an ability with no params.
/// Throws bad input with all that is wrong. Warnings go to the document's report.
void check_palette(const JsonDocument& document);

}  // namespace cantrip
