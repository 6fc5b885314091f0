#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// Shows all that a parameter could name, as pictures. The one under the pointer plays in the
/// effect, and typing narrows them down.
void choose_asset(Studio& studio, const std::string& path);

}  // namespace cantrip
