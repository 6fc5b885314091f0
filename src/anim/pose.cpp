#include "anim/pose.hpp"

#include "anim/track.hpp"

namespace cantrip {
namespace {

float seconds_in_clip(const Clip& clip, const ClipTime& moment) {
  const double duration = clip.duration;
  if (moment.playback == Playback::loop && duration > 0.0) {
    return static_cast<float>(moment.seconds - std::floor(moment.seconds / duration) * duration);
  }
  return static_cast<float>(std::clamp(moment.seconds, 0.0, duration));
}

std::vector<vec3> morphed_positions(const Mesh& mesh, std::span<const float> weights) {
  std::vector<vec3> positions;
  positions.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) {
    positions.push_back(vertex.position);
  }
  const std::size_t target_count = std::min(mesh.morph_targets.size(), weights.size());
  for (std::size_t target = 0; target < target_count; ++target) {
    const std::vector<vec3>& offsets = mesh.morph_targets[target].positions;
    for (std::size_t index = 0; index < offsets.size(); ++index) {
      positions[index] += weights[target] * offsets[index];
    }
  }
  return positions;
}

void skin_positions(const Mesh& mesh, const Skin& skin, std::span<const mat4> model_from_nodes,
                    std::span<vec3> positions) {
  std::vector<mat4> model_from_mesh;
  model_from_mesh.reserve(skin.joints.size());
  for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
    model_from_mesh.push_back(model_from_nodes[skin.joints[joint]] * skin.joint_from_mesh[joint]);
  }
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const Vertex& vertex = mesh.vertices[index];
    const vec4 position(positions[index], 1.0F);
    vec4 sum(0.0F);
    for (int slot = 0; slot < 4; ++slot) {
      sum += vertex.weights[slot] * (model_from_mesh[vertex.joints[slot]] * position);
    }
    positions[index] = sum;
  }
}

}  // namespace

Transform blended(const Transform& from, const Transform& to, float weight) {
  return {.translation = glm::mix(from.translation, to.translation, weight),
          .rotation = glm::normalize(glm::slerp(from.rotation, to.rotation, weight)),
          .scale = glm::mix(from.scale, to.scale, weight)};
}

Transform sample_node(const Model& model, int node, const ClipTime& moment) {
  Transform transform = model.nodes[node].rest;
  if (moment.clip == no_index) {
    return transform;
  }
  const Clip& clip = model.clips[moment.clip];
  const float seconds = seconds_in_clip(clip, moment);
  for (const Track& track : clip.tracks) {
    if (track.node == node) {
      sample_track(track, seconds, transform);
    }
  }
  return transform;
}

void sample_pose(const Model& model, const ClipTime& moment, Pose& out) {
  out.nodes.resize(model.nodes.size());
  std::ranges::transform(model.nodes, out.nodes.begin(), &Node::rest);
  out.morph_weights = model.morph_weights;
  if (moment.clip == no_index) {
    return;
  }
  const Clip& clip = model.clips[moment.clip];
  const float seconds = seconds_in_clip(clip, moment);
  for (const Track& track : clip.tracks) {
    if (track.channel == Channel::morph_weights) {
      const Node& node = model.nodes[track.node];
      sample_track(track, seconds,
                   std::span(out.morph_weights).subspan(node.first_morph, node.morph_count));
    } else {
      sample_track(track, seconds, out.nodes[track.node]);
    }
  }
}

void blend_pose(Pose& pose, const Pose& target, float weight) {
  for (std::size_t node = 0; node < pose.nodes.size(); ++node) {
    pose.nodes[node] = blended(pose.nodes[node], target.nodes[node], weight);
  }
  for (std::size_t morph = 0; morph < pose.morph_weights.size(); ++morph) {
    pose.morph_weights[morph] =
        glm::mix(pose.morph_weights[morph], target.morph_weights[morph], weight);
  }
}

void pose_matrices(const Model& model, const Pose& pose, std::vector<mat4>& out) {
  out.resize(model.nodes.size());
  for (std::size_t node = 0; node < out.size(); ++node) {
    const int parent = model.nodes[node].parent;
    const mat4 parent_from_node = pose.nodes[node].matrix();
    out[node] = parent == no_index ? parent_from_node : out[parent] * parent_from_node;
  }
}

mat4 model_from_node(const Model& model, int node, const ClipBlend& blend) {
  mat4 ancestor_from_node(1.0F);
  for (int link = node; link != no_index; link = model.nodes[link].parent) {
    Transform local = sample_node(model, link, blend.base);
    if (blend.weight != 0.0F) {
      local = blended(local, sample_node(model, link, blend.over), blend.weight);
    }
    ancestor_from_node = local.matrix() * ancestor_from_node;
  }
  return ancestor_from_node;
}

std::vector<vec3> posed_positions(const Model& model, const Part& part, const Pose& pose,
                                  std::span<const mat4> model_from_nodes) {
  const Mesh& mesh = model.meshes[part.mesh];
  const Node& node = model.nodes[part.node];
  std::vector<vec3> positions = morphed_positions(
      mesh, std::span(pose.morph_weights).subspan(node.first_morph, node.morph_count));
  if (part.skin != no_index) {
    skin_positions(mesh, model.skins[part.skin], model_from_nodes, positions);
    return positions;
  }
  for (vec3& position : positions) {
    position = model_from_nodes[part.node] * vec4(position, 1.0F);
  }
  return positions;
}

Bounds posed_bounds(const Model& model, const Pose& pose) {
  std::vector<mat4> model_from_nodes;
  pose_matrices(model, pose, model_from_nodes);
  Bounds bounds;
  for (const Part& part : model.parts) {
    for (const vec3 position : posed_positions(model, part, pose, model_from_nodes)) {
      bounds.include(position);
    }
  }
  return bounds;
}

}  // namespace cantrip
