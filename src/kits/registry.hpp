#pragma once

#include "scenario/kit.hpp"

namespace cantrip {

/// In the order of src/kits/CMakeLists.txt.
std::vector<Kit> registered_kits();

}  // namespace cantrip
