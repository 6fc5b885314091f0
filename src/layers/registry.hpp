#pragma once

#include <span>

#include "fx/layer_type.hpp"

namespace cantrip {

/// Every type that src/layers/CMakeLists.txt registers. It is in the target cantrip_layers, which
/// needs no GPU.
std::span<const LayerType> layer_types();

}  // namespace cantrip
