#include "assets/gltf/gltf.hpp"

#include <optional>
#include <set>

#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include "assets/gltf/accessors.hpp"
#include "assets/gltf/markers.hpp"
#include "assets/gltf/primitives.hpp"
#include "assets/model_names.hpp"
#include "assets/transforms.hpp"

namespace cantrip {
namespace {

Transform rest_of(const tinygltf::Node& node, const ModelBuilder& builder, int index) {
  const auto has = [&](const std::vector<double>& numbers, std::size_t count, const char* key) {
    if (!numbers.empty() && numbers.size() != count) {
      throw builder.damaged(fmt::format("nodes[{}].{}", index, key),
                            fmt::format("holds {} numbers, not {}", numbers.size(), count));
    }
    return !numbers.empty();
  };
  if (has(node.matrix, 16, "matrix")) {
    return transform_of(glm::make_mat4(node.matrix.data()));
  }
  Transform rest;
  if (has(node.translation, 3, "translation")) {
    rest.translation = glm::make_vec3(node.translation.data());
  }
  if (has(node.rotation, 4, "rotation")) {
    const vec4 xyzw = glm::make_vec4(node.rotation.data());
    rest.rotation = glm::normalize(quat(xyzw.w, vec3(xyzw)));
  }
  if (has(node.scale, 3, "scale")) {
    rest.scale = glm::make_vec3(node.scale.data());
  }
  return rest;
}

/// The parent of each of the file's nodes, in the file's numbering.
std::vector<int> parents_of(const GltfDocument& document) {
  std::vector<int> parents(document.gltf.nodes.size(), no_index);
  for (int index = 0; index < std::ssize(parents); ++index) {
    for (const int child : document.gltf.nodes[index].children) {
      int& parent = document.builder.at(parents, child, "nodes");
      if (parent != no_index) {
        throw document.builder.damaged(fmt::format("nodes[{}]", child), "has two parents");
      }
      parent = index;
    }
  }
  return parents;
}

/// A node with no name is called by its place in the file, so that an effect can sit on it.
std::vector<std::string> names_of_nodes(const tinygltf::Model& gltf) {
  std::vector<std::string> names;
  std::ranges::transform(gltf.nodes, std::back_inserter(names), &tinygltf::Node::name);
  std::set<std::string> taken;
  std::ranges::transform(names, std::inserter(taken, taken.end()), bare_name);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string made_up = fmt::format("node{}", index);
    if (names[index].empty() && !taken.contains(made_up)) {
      names[index] = made_up;
    }
  }
  return names;
}

/// Adds the nodes with parents first. Gives the new index of each of the file's nodes.
std::vector<int> read_gltf_nodes(const GltfDocument& document) {
  const std::vector<int> parents = parents_of(document);
  std::vector<int> pending;
  for (int index = static_cast<int>(parents.size()) - 1; index >= 0; --index) {
    if (parents[index] == no_index) {
      pending.push_back(index);
    }
  }
  std::vector<Node>& nodes = document.builder.model.nodes;
  const std::vector<std::string> names = names_of_nodes(document.gltf);
  std::vector<int> node_of(parents.size(), no_index);
  while (!pending.empty()) {
    const int index = pending.back();
    pending.pop_back();
    const tinygltf::Node& source = document.gltf.nodes[index];
    node_of[index] = static_cast<int>(nodes.size());
    nodes.push_back({.name = names[index],
                     .parent = parents[index] == no_index ? no_index : node_of[parents[index]],
                     .rest = rest_of(source, document.builder, index),
                     .has_made_up_name = names[index] != source.name});
    pending.insert(pending.end(), source.children.rbegin(), source.children.rend());
  }
  if (const auto lost = std::ranges::find(node_of, no_index); lost != node_of.end()) {
    throw document.builder.damaged(fmt::format("nodes[{}]", lost - node_of.begin()),
                                   "has a cycle among its ancestors");
  }
  return node_of;
}

/// Which nodes are in the scene that the file shows. With no scenes, all are.
std::vector<bool> shown_nodes(const GltfDocument& document, std::span<const int> node_of) {
  const tinygltf::Model& gltf = document.gltf;
  const ModelBuilder& builder = document.builder;
  std::vector<bool> shown(node_of.size(), gltf.scenes.empty());
  if (gltf.scenes.empty()) {
    return shown;
  }
  for (const int root : builder.at(gltf.scenes, std::max(gltf.defaultScene, 0), "scenes").nodes) {
    shown[builder.at(node_of, root, "nodes")] = true;
  }
  for (std::size_t node = 0; node < shown.size(); ++node) {
    const int parent = builder.model.nodes[node].parent;
    shown[node] = shown[node] || (parent != no_index && shown[parent]);
  }
  return shown;
}

Skin read_gltf_skin(const GltfDocument& document, const tinygltf::Skin& source,
                    std::span<const int> node_of) {
  constexpr std::size_t matrix_width = 16;
  Skin skin;
  for (const int joint : source.joints) {
    skin.joints.push_back(document.builder.at(node_of, joint, "nodes"));
  }
  document.builder.reserve(skin.joints.size(), sizeof(mat4));
  skin.joint_from_mesh.assign(skin.joints.size(), mat4(1.0F));
  if (source.inverseBindMatrices == no_index) {
    return skin;
  }
  const AccessorData<float> matrices = read_floats(document, source.inverseBindMatrices);
  if (matrices.width != matrix_width || matrices.size() < skin.joints.size()) {
    throw document.builder.damaged(fmt::format("accessors[{}]", source.inverseBindMatrices),
                                   "does not hold a matrix for each joint of its skin");
  }
  for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
    skin.joint_from_mesh[joint] = glm::make_mat4(&matrices.numbers[joint * matrix_width]);
  }
  return skin;
}

/// One primitive of one of the file's meshes.
struct PrimitiveUse {
  int mesh = 0;  ///< In Model::meshes.
  bool has_weights = false;
};

std::vector<PrimitiveUse> read_gltf_mesh(const GltfDocument& document, int index,
                                         std::span<const UvMapping> mappings) {
  std::vector<Mesh>& meshes = document.builder.model.meshes;
  const std::vector<tinygltf::Primitive>& primitives = document.gltf.meshes[index].primitives;
  std::vector<PrimitiveUse> uses;
  for (std::size_t slot = 0; slot < primitives.size(); ++slot) {
    const std::string place = fmt::format("meshes[{}].primitives[{}]", index, slot);
    if (primitives[slot].targets.size() != primitives.front().targets.size()) {
      throw document.builder.damaged(place,
                                     "differs from the first in its number of morph targets");
    }
    Mesh mesh = read_gltf_primitive(document, primitives[slot], mappings, place);
    if (!mesh.indices.empty()) {
      uses.push_back(
          {static_cast<int>(meshes.size()), primitives[slot].attributes.contains("JOINTS_0")});
      meshes.push_back(std::move(mesh));
    }
  }
  return uses;
}

std::vector<float> resting_weights(const tinygltf::Node& node, const tinygltf::Mesh& mesh) {
  const std::vector<double>& given = node.weights.empty() ? mesh.weights : node.weights;
  std::vector<float> weights(given.begin(), given.end());
  weights.resize(mesh.primitives.empty() ? 0 : mesh.primitives.front().targets.size());
  return weights;
}

void read_gltf_parts(const GltfDocument& document, std::span<const int> node_of) {
  ModelBuilder& builder = document.builder;
  const std::vector<UvMapping> mappings = read_gltf_materials(document);
  const std::vector<bool> shown = shown_nodes(document, node_of);
  std::map<int, std::vector<PrimitiveUse>> uses_of_mesh;
  for (std::size_t index = 0; index < node_of.size(); ++index) {
    const tinygltf::Node& source = document.gltf.nodes[index];
    const int node = node_of[index];
    if (source.mesh == no_index || !shown[node]) {
      continue;
    }
    const tinygltf::Mesh& mesh = builder.at(document.gltf.meshes, source.mesh, "meshes");
    if (source.skin != no_index) {
      builder.at(document.gltf.skins, source.skin, "skins");
    }
    if (!uses_of_mesh.contains(source.mesh)) {
      uses_of_mesh[source.mesh] = read_gltf_mesh(document, source.mesh, mappings);
    }
    builder.set_morph_weights(node, resting_weights(source, mesh));
    builder.reserve(mesh.primitives.size(), sizeof(Part));
    for (const PrimitiveUse& use : uses_of_mesh[source.mesh]) {
      builder.model.parts.push_back({node, use.mesh, use.has_weights ? source.skin : no_index});
    }
  }
}

std::optional<Channel> channel_named(const std::string& name) {
  static const std::map<std::string, Channel> channels{{"translation", Channel::translation},
                                                       {"rotation", Channel::rotation},
                                                       {"scale", Channel::scale},
                                                       {"weights", Channel::morph_weights}};
  return channels.contains(name) ? std::optional(channels.at(name)) : std::nullopt;
}

std::optional<Interpolation> interpolation_named(const std::string& name) {
  static const std::map<std::string, Interpolation> modes{{"STEP", Interpolation::step},
                                                          {"LINEAR", Interpolation::linear},
                                                          {"CUBICSPLINE", Interpolation::cubic}};
  return modes.contains(name) ? std::optional(modes.at(name)) : std::nullopt;
}

Clip read_gltf_clip(const GltfDocument& document, std::size_t index, std::span<const int> node_of) {
  const ModelBuilder& builder = document.builder;
  const tinygltf::Animation& animation = document.gltf.animations[index];
  const std::string place = fmt::format("animations[{}]", index);
  Clip clip{.name = animation.name};
  for (const tinygltf::AnimationChannel& source : animation.channels) {
    const tinygltf::AnimationSampler& sampler =
        builder.at(animation.samplers, source.sampler, place + ".samplers");
    const std::optional<Channel> channel = channel_named(source.target_path);
    const std::optional<Interpolation> interpolation = interpolation_named(sampler.interpolation);
    if (!channel || !interpolation) {
      throw builder.damaged(place, fmt::format("has an unknown path or interpolation: {}, {}",
                                               source.target_path, sampler.interpolation));
    }
    const int node = builder.at(node_of, source.target_node, "nodes");
    if (channel == Channel::morph_weights && builder.model.nodes[node].morph_count == 0) {
      continue;  // Its mesh is not in the scene, or has nothing to morph.
    }
    clip.tracks.push_back({.node = node,
                           .channel = *channel,
                           .interpolation = *interpolation,
                           .times = read_floats(document, sampler.input).numbers,
                           .values = read_floats(document, sampler.output).numbers});
  }
  return clip;
}

}  // namespace

void read_gltf(ModelBuilder& builder) {
  const GltfDocument document = parse_gltf(builder);
  const std::vector<int> node_of = read_gltf_nodes(document);
  for (const tinygltf::Skin& skin : document.gltf.skins) {
    builder.model.skins.push_back(read_gltf_skin(document, skin, node_of));
  }
  read_gltf_parts(document, node_of);
  for (std::size_t index = 0; index < document.gltf.animations.size(); ++index) {
    builder.add_clip(read_gltf_clip(document, index, node_of));
    read_gltf_markers(document.gltf.animations[index].extras_json_string, index, builder);
  }
}

}  // namespace cantrip
