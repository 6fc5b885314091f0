#pragma once

#include <span>
#include <vector>

#include "assets/model.hpp"

/// Posing a model. Functions with an `out` size it themselves, so they allocate only the first
/// time that it is used.
namespace cantrip {

struct Pose {
  std::vector<Transform> nodes;      ///< Each in its parent's frame, in the order of Model::nodes.
  std::vector<float> morph_weights;  ///< Laid out as Model::morph_weights.
};

/// What a clip does at times outside its duration.
enum class Playback { clamp, loop };

/// A moment in one of a model's clips. With no clip it is the rest pose.
struct ClipTime {
  int clip = no_index;
  double seconds = 0.0;
  Playback playback = Playback::clamp;
};

/// One clip laid over another. A weight of 0 is all `base`, and 1 is all `over`.
struct ClipBlend {
  ClipTime base;
  ClipTime over;
  float weight = 0.0F;
};

/// What the clip has no track for stays at rest.
void sample_pose(const Model& model, const ClipTime& moment, Pose& out);

/// One node of that pose.
Transform sample_node(const Model& model, int node, const ClipTime& moment);

Transform blended(const Transform& from, const Transform& to, float weight);

/// Moves `pose` toward `target`, which is of the same model. Rotations take the shorter way.
void blend_pose(Pose& pose, const Pose& target, float weight);

/// model_from_node for every node.
void pose_matrices(const Model& model, const Pose& pose, std::vector<mat4>& out);

/// The matrix that sample_pose, blend_pose and pose_matrices give for one node, at the cost of its
/// ancestors only.
mat4 model_from_node(const Model& model, int node, const ClipBlend& blend);

/// A part's vertices in the model's frame, morphed and skinned. This is too slow for every frame.
std::vector<vec3> posed_positions(const Model& model, const Part& part, const Pose& pose,
                                  std::span<const mat4> model_from_nodes);

/// The box around the posed positions of all parts. Empty if the model has none.
Bounds posed_bounds(const Model& model, const Pose& pose);

}  // namespace cantrip
