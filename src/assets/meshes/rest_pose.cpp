#include "assets/meshes/rest_pose.hpp"

#include <span>

#include "assets/mesh_tools.hpp"

namespace cantrip {
namespace {

std::vector<mat4> resting_nodes(const Model& model) {
  std::vector<mat4> model_from_nodes;
  model_from_nodes.reserve(model.nodes.size());
  for (const Node& node : model.nodes) {
    const mat4 own = node.rest.matrix();
    model_from_nodes.push_back(node.parent == no_index ? own : model_from_nodes[node.parent] * own);
  }
  return model_from_nodes;
}

Vertex morphed_at_rest(const Model& model, const Part& part, std::size_t index) {
  const Mesh& mesh = model.meshes[part.mesh];
  const Node& node = model.nodes[part.node];
  Vertex vertex = mesh.vertices[index];
  const std::size_t targets = std::min<std::size_t>(node.morph_count, mesh.morph_targets.size());
  for (std::size_t target = 0; target < targets; ++target) {
    const float weight = model.morph_weights[node.first_morph + target];
    vertex.position += weight * mesh.morph_targets[target].positions[index];
    vertex.normal += weight * mesh.morph_targets[target].normals[index];
  }
  return vertex;
}

mat4 model_from_vertex(const Model& model, const Part& part, const Vertex& vertex,
                       std::span<const mat4> model_from_nodes) {
  if (part.skin == no_index) {
    return model_from_nodes[part.node];
  }
  const Skin& skin = model.skins[part.skin];
  mat4 sum(0.0F);
  for (int slot = 0; slot < 4; ++slot) {
    const std::size_t joint = vertex.joints[slot];
    sum +=
        model_from_nodes[skin.joints[joint]] * skin.joint_from_mesh[joint] * vertex.weights[slot];
  }
  return sum;
}

void append_at_rest(const Model& model, const Part& part, std::span<const mat4> model_from_nodes,
                    Mesh& out) {
  const Mesh& mesh = model.meshes[part.mesh];
  const auto first = static_cast<uint>(out.vertices.size());
  std::vector<bool> is_mirrored;
  for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
    const Vertex vertex = morphed_at_rest(model, part, index);
    const mat4 placed = model_from_vertex(model, part, vertex, model_from_nodes);
    // Cofactors turn normals even where a node is scaled flat, and has no inverse.
    const mat3 axes(placed);
    const mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                         glm::cross(axes[0], axes[1]));
    is_mirrored.push_back(glm::dot(axes[0], cofactors[0]) < 0.0F);
    out.vertices.push_back(
        {.position = placed * vec4(vertex.position, 1.0F),
         .normal = unit_normal(cofactors * (is_mirrored.back() ? -vertex.normal : vertex.normal)),
         .uv = vertex.uv,
         .color = vertex.color});
  }
  for (std::size_t corner = 0; corner + 2 < mesh.indices.size(); corner += 3) {
    const uvec3 triangle(mesh.indices[corner], mesh.indices[corner + 1], mesh.indices[corner + 2]);
    const bool flips = is_mirrored[triangle.x];
    out.indices.insert(out.indices.end(), {first + triangle.x, first + triangle[flips ? 2 : 1],
                                           first + triangle[flips ? 1 : 2]});
  }
}

}  // namespace

std::vector<Mesh> meshes_at_rest(const Model& model) {
  const std::vector<mat4> model_from_nodes = resting_nodes(model);
  std::vector<Mesh> meshes(model.materials.size());
  for (const Part& part : model.parts) {
    const int material = model.meshes[part.mesh].material;
    meshes[material].material = material;
    append_at_rest(model, part, model_from_nodes, meshes[material]);
  }
  std::erase_if(meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
  return meshes;
}

}  // namespace cantrip
