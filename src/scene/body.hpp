#pragma once

#include <span>
#include <vector>

#include "assets/model.hpp"
#include "fx/cast.hpp"

namespace cantrip {

/// A figure's limbs, as capsules on its real bones.
class Body {
 public:
  /// Valid until the next call.
  std::span<const Limb> limbs(const Model& model, std::span<const mat4> model_from_nodes,
                              const mat4& stance_from_model, const Placement& stance);

 private:
  std::vector<Limb> limbs_;
};

}  // namespace cantrip
