#pragma once

#include "assets/model_builder.hpp"

namespace cantrip {

/// Fills the builder's model from its file, which is FBX or OBJ.
void read_with_assimp(ModelBuilder& builder);

}  // namespace cantrip
