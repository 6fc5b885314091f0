#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "assets/model.hpp"
#include "fx/cast.hpp"

namespace cantrip {

inline constexpr uint skin_point_count = 2048;

using PosedSkin = std::array<SkinPoint, skin_point_count>;

/// Points of a figure's real surface. They are scattered over its triangles by their area at rest,
/// the first time that a model is seen, and follow its bones but not its morph targets.
class SkinPoints {
 public:
  void pose(const Model& model, std::span<const mat4> model_from_nodes,
            const mat4& stance_from_model, PosedSkin& out);

  /// One node's part in one point. Skinning is linear, so the corners of the point's triangle share
  /// a term for each node that moves any of them.
  struct Term {
    uint point = 0;
    int node = 0;
    vec4 position{0.0F};  ///< In the node's frame, times the weight.
    vec3 normal{0.0F};
  };

 private:
  std::map<std::uint64_t, std::vector<Term>> terms_by_model_;
};

}  // namespace cantrip
