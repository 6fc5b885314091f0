#pragma once

#include "assets/model_builder.hpp"

namespace cantrip {

/// Fills the builder's model from its file, which is glTF 2.0 as text or as GLB.
void read_gltf(ModelBuilder& builder);

}  // namespace cantrip
