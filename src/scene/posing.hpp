#pragma once

#include <vector>

#include "anim/pose.hpp"
#include "draw/incline.hpp"
#include "scene/character.hpp"

namespace cantrip {

/// A clip laid over those before it. The upper body is the waist and all that hangs from it.
struct PoseLayer {
  ClipTime moment;
  float upper_weight = 1.0F;
  float lower_weight = 1.0F;
};

/// All that decides a pose. It can be worked out in full, or for the casting hand alone.
struct PoseRecipe {
  std::vector<PoseLayer> layers;  ///< The first counts in full.
  float twist = 0.0F;             ///< Of the upper body, about the upright through the waist.
  vec3 shift{0.0F};               ///< Of the whole model, in its own units.

  /// Leaves out what would not show.
  void lay(const PoseLayer& layer);
};

/// The ground that a model stands on, in its own frame and units.
struct Foothold {
  vec3 point{0.0F};
  Incline incline;
  float height = 1.0F;  ///< Of the model.
};

/// Works out recipes. It keeps its working space, so it allocates only at first.
class Poser {
 public:
  void pose(const Model& model, const Outfit& outfit, const PoseRecipe& recipe);

  /// Brings the feet and hems of the last pose onto a slope. Space is sheared at the ground, and
  /// ever less up to the hips, so it needs to know nothing of the rig.
  void stand_on(const Foothold& foothold);

  // Of the last pose.
  std::span<const mat4> model_from_nodes() const { return model_from_nodes_; }
  std::span<const float> morph_weights() const { return pose_.morph_weights; }

 private:
  Pose pose_;
  Pose layer_pose_;
  std::vector<mat4> model_from_nodes_;
};

/// Where Poser puts the outfit's hand, at the cost of its ancestors only.
vec3 posed_hand(const Model& model, const Outfit& outfit, const PoseRecipe& recipe);

}  // namespace cantrip
