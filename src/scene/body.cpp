#include "scene/body.hpp"

namespace cantrip {

std::span<const Limb> Body::limbs(const Model& /*model*/,
                                  std::span<const mat4> /*model_from_nodes*/,
                                  const mat4& /*stance_from_model*/, const Placement& stance) {
  limbs_.assign({{stance.to_world(vec3(0.0F, 0.25F, 0.0F)),
                  stance.to_world(vec3(0.0F, 1.55F, 0.0F)), 0.25F}});
  return limbs_;
}

}  // namespace cantrip
