#pragma once

#include "core/math.hpp"

namespace cantrip::flow {

/// The cells of a terrain's map, which is centred on its world's origin.
struct Grid {
  int side = 0;
  double cell = 1.0;  ///< In metres.

  std::size_t count() const { return static_cast<std::size_t>(side) * side; }
  double cell_area() const { return cell * cell; }
  float size() const { return static_cast<float>(cell * side); }

  bool holds(ivec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < side && at.y < side; }
  bool covers(vec2 place) const {
    return std::max(std::abs(place.x), std::abs(place.y)) <= 0.5F * size();
  }

  std::size_t index_of(ivec2 at) const { return static_cast<std::size_t>(at.y) * side + at.x; }
  ivec2 cell_of(std::size_t index) const { return {index % side, index / side}; }
  dvec2 place_of(ivec2 at) const { return (dvec2(at) + 0.5 * (1 - side)) * cell; }

  /// The nearest.
  ivec2 cell_at(dvec2 place) const {
    return glm::clamp(place / cell + 0.5 * side, 0.0, side - 1.0);
  }

  /// Calls `visit(cell, offset, weight)` for the cells in a disc, which is widened if it could slip
  /// between them. The offset is in radii, and the weight falls smoothly from 1 to 0 at the rim.
  template <typename Visit>
  void for_cells_in_disc(dvec2 centre, double radius, const Visit& visit) const {
    radius = std::max(radius, cell);
    const ivec2 first = cell_at(centre - radius);
    const ivec2 last = cell_at(centre + radius);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        const dvec2 offset = (place_of({x, z}) - centre) / radius;
        if (const double inside = 1.0 - glm::dot(offset, offset); inside > 0.0) {
          visit(ivec2(x, z), offset, inside * inside);
        }
      }
    }
  }

  /// Calls `visit(cell, depth)` with the depths that one cubic metre comes to over a disc.
  template <typename Visit>
  void spread_over_disc(dvec2 centre, double radius, const Visit& visit) const {
    double total = 0.0;
    for_cells_in_disc(centre, radius,
                      [&](ivec2 /*at*/, dvec2 /*offset*/, double weight) { total += weight; });
    for_cells_in_disc(centre, radius, [&](ivec2 at, dvec2 /*offset*/, double weight) {
      visit(at, weight / (total * cell_area()));
    });
  }
};

}  // namespace cantrip::flow
