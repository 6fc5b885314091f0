// How much of the sky a plant's leaves hide from each place in and under it. Light is dimmed by the
// leaf area along its way, as in a cloud, and what is left is kept as a mean and a direction.
#pragma once

#include <optional>

#include "kits/models/plants/growth.hpp"

namespace cantrip::models::plants {

struct SkyShare {
  float mean = 0.0F;
  vec3 toward{0.0F};  ///< The mean of each direction times its light. It is 0 in the open.

  /// For a surface, from 0 to 1.
  float openness(vec3 normal) const;
};

class LeafShade {
 public:
  explicit LeafShade(const Growth& growth);

  /// Light is traced to the points of a grid as they are first needed.
  SkyShare at(vec3 position);

 private:
  using ivec3 = glm::ivec3;

  /// Calls `visit(point, weight)` for the eight points of the grid round a position.
  template <typename Visit>
  void round(vec3 position, const Visit& visit) const;

  std::size_t index_of(ivec3 point) const;
  SkyShare trace(ivec3 point) const;

  vec3 origin_{0.0F};
  float cell_ = 1.0F;
  ivec3 size_{0};
  std::vector<float> depths_;  ///< The optical depth of each cell.
  std::vector<std::optional<SkyShare>> shares_;
};

}  // namespace cantrip::models::plants
