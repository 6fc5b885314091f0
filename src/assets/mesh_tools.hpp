#pragma once

#include "assets/model.hpp"

namespace cantrip {

/// `direction` at unit length, or straight up if it has no length.
vec3 unit_normal(vec3 direction);

/// Gives each triangle vertices of its own that face as it does, at rest and in each morph target.
void make_flat_normals(Mesh& mesh);

/// Merges equal vertices. A mesh with morph targets is left alone, since they may pull those apart.
void weld_vertices(Mesh& mesh);

}  // namespace cantrip
