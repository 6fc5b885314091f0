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

/// A skin is posed this often in a second, and blended between. That many poses and a prime number
/// of slots go eight seconds back.
inline constexpr int skin_rate = 30;
inline constexpr std::size_t remembered_skins = 257;

/// Fills `out` from the endless round of a skin's points, starting at number `first`.
void blend_skins(const PosedSkin& before, const PosedSkin& after, float share, uint first,
                 std::span<SkinPoint> out);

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
