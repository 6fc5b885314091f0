// Turns parametric surfaces into skinned triangles. A garment is one function of (u, v), and its
// cloth, trim and lining are patches of that function, so they meet exactly and move together.
#pragma once

#include <functional>

#include "assets/figure/influence.hpp"
#include "assets/figure/materials.hpp"
#include "assets/figure/shapes.hpp"
#include "core/ramp.hpp"

namespace cantrip::figure {

/// The meshes under construction, by Stuff.
using Outfit = std::array<Mesh, static_cast<std::size_t>(Stuff::count)>;

struct SurfacePoint {
  vec3 position{0.0F};
  Influence influence;
  float light = 1.0F;  ///< Baked occlusion, which scales the colour.
  vec2 uv{0.0F};       ///< Read only by Mapping::drawn.
};

/// Seen from outside, `u` runs to the right and `v` runs down.
using Surface = std::function<SurfacePoint(float u, float v)>;

/// A grid over part of a surface. Normals are smooth within it and crisp at its border.
struct Patch {
  Finish finish;
  int columns = 1;
  int rows = 1;
  Range u{0.0F, 1.0F};
  Range v{0.0F, 1.0F};
  float lift = 0.0F;       ///< Metres along the normal. A patch sunk below zero faces inward.
  Side side = Side::left;  ///< The right mirrors the surface.
};

void add_patch(Outfit& outfit, const Surface& surface, const Patch& patch);

/// A tube that moves as one piece.
Surface rigid_tube(std::vector<Ring> rings, vec3 seam, const Influence& influence);

/// A cord laid along `path`, a function of 0 to 1, whose radius may vary along it.
Surface cord(std::function<SurfacePoint(float)> path, vec3 seam,
             std::function<float(float)> radius);

}  // namespace cantrip::figure
