#pragma once

#include <span>

#include "assets/model.hpp"

namespace cantrip {

/// `direction` at unit length, or straight up if it has no length.
vec3 unit_normal(vec3 direction);

/// Gives each triangle vertices of its own that face as it does, at rest and in each morph target.
void make_flat_normals(Mesh& mesh);

/// Merges equal vertices. A mesh with morph targets is left alone, since they may pull those apart.
void weld_vertices(Mesh& mesh);

/// What a simplifier must leave as it is.
enum class Kept {
  seams,     ///< Lines along which vertices are doubled may be straightened, but stay closed.
  outlines,  ///< Those, and each edge that only one triangle has.
  nothing,   ///< Whatever lies close together may merge.
};

struct Simplified {
  std::vector<uint> indices;
  float error = 0.0F;  ///< The simplifier's estimate of how far the surface has moved.
};

/// Fewer triangles over the same vertices: down to `fewest`, or until it would err by `most_error`.
Simplified simplified(std::span<const vec3> positions, std::span<const uint> indices,
                      float most_error, std::size_t fewest, Kept kept);

}  // namespace cantrip
