#include "assets/model_check.hpp"

#include <fmt/core.h>

#include "assets/transforms.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr const char* not_finite = "holds a number that is infinite or not a number";

template <typename Value>
bool all_finite(const std::vector<Value>& values) {
  return std::ranges::all_of(values, [](const Value& value) { return is_finite(value); });
}

std::string node_place(const Model& model, int node) {
  const std::string& name = model.nodes[node].name;
  return name.empty() ? "an unnamed node" : fmt::format("node \"{}\"", name);
}

void check_nodes(const ModelBuilder& builder) {
  const Model& model = builder.model;
  std::vector<mat4> model_from_node;
  for (const Node& node : model.nodes) {
    const mat4 parent = node.parent == no_index ? mat4(1.0F) : model_from_node[node.parent];
    model_from_node.push_back(parent * node.rest.matrix());
    if (!is_finite(model_from_node.back())) {
      const int index = static_cast<int>(model_from_node.size()) - 1;
      throw builder.damaged(node_place(model, index), not_finite);
    }
  }
  if (!all_finite(model.morph_weights)) {
    throw builder.damaged("a morph weight", not_finite);
  }
}

bool is_finite_mesh(const Mesh& mesh) {
  const auto finite_vertex = [](const Vertex& vertex) {
    return is_finite(vertex.position) && is_finite(vertex.normal) && is_finite(vertex.uv) &&
           is_finite(vertex.color);
  };
  const auto finite_target = [](const MorphTarget& target) {
    return all_finite(target.positions) && all_finite(target.normals);
  };
  return std::ranges::all_of(mesh.vertices, finite_vertex) &&
         std::ranges::all_of(mesh.morph_targets, finite_target);
}

std::size_t highest_joint(const Mesh& mesh) {
  std::uint16_t highest = 0;
  for (const Vertex& vertex : mesh.vertices) {
    const auto& joints = vertex.joints;
    highest = std::max({highest, joints.x, joints.y, joints.z, joints.w});
  }
  return highest;
}

void check_parts(const ModelBuilder& builder) {
  const Model& model = builder.model;
  // Each mesh is read once, however many parts use it.
  std::map<int, std::size_t> highest_joints;
  for (const Part& part : model.parts) {
    if (!highest_joints.contains(part.mesh)) {
      if (!is_finite_mesh(model.meshes[part.mesh])) {
        throw builder.damaged("the mesh of " + node_place(model, part.node), not_finite);
      }
      highest_joints[part.mesh] = highest_joint(model.meshes[part.mesh]);
    }
    const std::size_t joint = highest_joints[part.mesh];
    if (part.skin != no_index && joint >= model.skins[part.skin].joints.size()) {
      throw builder.damaged("the mesh of " + node_place(model, part.node),
                            fmt::format("uses joint {}, which its skin lacks", joint));
    }
  }
}

void check_skin(const ModelBuilder& builder, const Skin& skin) {
  if (skin.joints.size() > limits::joints) {
    throw bad_input({.id = "model.too-many-joints",
                     .file = builder.path().string(),
                     .cause = fmt::format("has a skin of {} joints, and the limit is {}",
                                          skin.joints.size(), limits::joints),
                     .remedy = "export only the bones that deform the mesh"});
  }
  if (!all_finite(skin.joint_from_mesh)) {
    throw builder.damaged("a skin's bind pose", not_finite);
  }
}

void check_material(const ModelBuilder& builder, const Material& material) {
  const vec3 factors(material.metallic, material.roughness, material.alpha_cutoff);
  if (!is_finite(material.base_color) || !is_finite(material.emissive) || !is_finite(factors)) {
    throw builder.damaged(fmt::format("material \"{}\"", material.name), not_finite);
  }
}

std::size_t floats_per_key(const Model& model, const Track& track) {
  const std::size_t values = track.interpolation == Interpolation::cubic ? 3 : 1;
  if (track.channel == Channel::morph_weights) {
    return values * model.nodes[track.node].morph_count;
  }
  return values * (track.channel == Channel::rotation ? 4 : 3);
}

void check_track(const ModelBuilder& builder, const Clip& clip, const Track& track) {
  const auto damaged = [&](std::string cause) {
    return builder.damaged(
        fmt::format("clip \"{}\", {}", clip.name, node_place(builder.model, track.node)),
        std::move(cause));
  };
  if (!all_finite(track.times) || !all_finite(track.values) || !is_finite(clip.duration)) {
    throw damaged(not_finite);
  }
  if (!std::ranges::is_sorted(track.times)) {
    throw damaged("has keys that go back in time");
  }
  if (track.times.empty() ||
      track.values.size() != track.times.size() * floats_per_key(builder.model, track)) {
    throw damaged(fmt::format("has {} key times, which does not fit its {} numbers",
                              track.times.size(), track.values.size()));
  }
}

}  // namespace

void check_model(const ModelBuilder& builder) {
  const Model& model = builder.model;
  if (model.parts.empty() && model.clips.empty() && model.skins.empty()) {
    throw bad_input(
        {.id = "model.empty",
         .file = builder.path().string(),
         .cause = "holds no triangles and no clips",
         .remedy = "check that it is not truncated, and that the export included them"});
  }
  check_nodes(builder);
  check_parts(builder);
  for (const Skin& skin : model.skins) {
    check_skin(builder, skin);
  }
  for (const Material& material : model.materials) {
    check_material(builder, material);
  }
  for (const Clip& clip : model.clips) {
    for (const Track& track : clip.tracks) {
      check_track(builder, clip, track);
    }
  }
}

}  // namespace cantrip
