#include "scene/posing.hpp"

namespace cantrip {
namespace {

float weight_on(const Outfit& outfit, int node, const PoseLayer& layer) {
  return outfit.is_upper[node] ? layer.upper_weight : layer.lower_weight;
}

mat4 twist_about(vec3 waist, float angle) {
  const quat turn = yaw_rotation(angle);
  return Transform{waist - turn * waist, turn}.matrix();
}

Transform posed_node(const Model& model, const Outfit& outfit, int node, const PoseRecipe& recipe) {
  Transform local = sample_node(model, node, recipe.layers.front().moment);
  for (const PoseLayer& layer : std::span(recipe.layers).subspan(1)) {
    local = blended(local, sample_node(model, node, layer.moment), weight_on(outfit, node, layer));
  }
  return local;
}

}  // namespace

void PoseRecipe::lay(const PoseLayer& layer) {
  if (std::min(layer.upper_weight, layer.lower_weight) >= 1.0F) {
    layers.clear();
  }
  if (std::max(layer.upper_weight, layer.lower_weight) > 0.0F) {
    layers.push_back(layer);
  }
}

void Poser::pose(const Model& model, const Outfit& outfit, const PoseRecipe& recipe) {
  sample_pose(model, recipe.layers.front().moment, pose_);
  for (const PoseLayer& layer : std::span(recipe.layers).subspan(1)) {
    sample_pose(model, layer.moment, layer_pose_);
    for (int node = 0; node < std::ssize(pose_.nodes); ++node) {
      pose_.nodes[node] =
          blended(pose_.nodes[node], layer_pose_.nodes[node], weight_on(outfit, node, layer));
    }
    for (std::size_t morph = 0; morph < pose_.morph_weights.size(); ++morph) {
      float& weight = pose_.morph_weights[morph];
      weight = glm::mix(weight, layer_pose_.morph_weights[morph], layer.upper_weight);
    }
  }
  pose_matrices(model, pose_, model_from_nodes_);

  const bool twists = recipe.twist != 0.0F && outfit.waist != no_index;
  const mat4 twist =
      twists ? twist_about(model_from_nodes_[outfit.waist][3], recipe.twist) : mat4(1.0F);
  for (std::size_t node = 0; node < model_from_nodes_.size(); ++node) {
    if (twists && outfit.is_upper[node]) {
      model_from_nodes_[node] = twist * model_from_nodes_[node];
    }
    model_from_nodes_[node][3] += vec4(recipe.shift, 0.0F);
  }
}

void Poser::stand_on(const Foothold& foothold) {
  constexpr float ankle_share = 0.1F;
  constexpr float hip_share = 0.5F;

  const float ankle = ankle_share * foothold.height;
  const float leg = hip_share * foothold.height - ankle;
  for (mat4& joint : model_from_nodes_) {
    const vec3 offset = vec3(joint[3]) - foothold.point;
    const float share = 1.0F - progress(offset.y, ankle, leg);
    const float rise = foothold.incline.rise_to(offset);
    const float stretch = share > 0.0F && share < 1.0F ? std::max(-rise / leg, -0.5F) : 0.0F;
    for (int axis = 0; axis < 3; ++axis) {
      joint[axis].y += share * foothold.incline.rise_to(joint[axis]) + stretch * joint[axis].y;
    }
    joint[3].y += share * rise;
  }
}

vec3 posed_hand(const Model& model, const Outfit& outfit, const PoseRecipe& recipe) {
  // Both points are carried up the chain, the waist's from where it joins.
  vec3 hand(0.0F);
  vec3 waist(0.0F);
  for (int link = outfit.hand; link != no_index; link = model.nodes[link].parent) {
    const Transform local = posed_node(model, outfit, link, recipe);
    const auto in_parent = [&](vec3 point) {
      return local.translation + local.rotation * (local.scale * point);
    };
    hand = in_parent(hand);
    waist = link == outfit.waist ? local.translation : in_parent(waist);
  }
  if (recipe.twist != 0.0F && outfit.waist != no_index) {
    hand = twist_about(waist, recipe.twist) * vec4(hand, 1.0F);
  }
  return hand + recipe.shift;
}

}  // namespace cantrip
