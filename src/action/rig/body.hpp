#pragma once

#include <map>
#include <span>
#include <vector>

#include "assets/model.hpp"
#include "fx/cast.hpp"

namespace cantrip {

/// A figure's limbs, as capsules on its real bones. Each is fitted to the surface that its bone
/// moves, the first time that a model is seen. docs/boosts.md gives the maths.
class Body {
 public:
  /// Valid until the next call.
  std::span<const Limb> limbs(const Model& model, std::span<const mat4> model_from_nodes,
                              const mat4& stance_from_model, const Placement& stance);

 private:
  /// In the frame of its node.
  struct Capsule {
    int node = 0;
    vec3 from{0.0F};
    vec3 to{0.0F};
    float radius = 0.0F;
  };

  static std::vector<Capsule> fit_capsules(const Model& model);

  std::map<std::uint64_t, std::vector<Capsule>> capsules_by_model_;
  std::vector<Limb> limbs_;
};

}  // namespace cantrip
