#pragma once

#include <string>

namespace cantrip {

/// The text of docs/layers.md: every layer type, with its starters, its beats and its fields.
std::string layer_reference();

}  // namespace cantrip
