#pragma once

#include <span>

#include "fx/layer_type.hpp"

namespace cantrip {

/// The type of every folder in src/layers. It is in the target cantrip_layers, which
/// needs no GPU.
std::span<const LayerType> layer_types();

}  // namespace cantrip
