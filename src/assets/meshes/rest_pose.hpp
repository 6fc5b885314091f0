#pragma once

#include "assets/model.hpp"

namespace cantrip {

/// All of a model's parts as they stand at rest, morphed, skinned and in the model's frame, and
/// joined into one mesh for each material. What a node mirrors is wound the right way again.
std::vector<Mesh> meshes_at_rest(const Model& model);

}  // namespace cantrip
