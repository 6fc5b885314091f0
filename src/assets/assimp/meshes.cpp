#include <fmt/core.h>

#include "assets/assimp/scene.hpp"
#include "assets/mesh_tools.hpp"
#include "core/color.hpp"

namespace cantrip {
namespace {

Vertex import_vertex(const aiMesh& source, uint index) {
  Vertex vertex{.position = to_glm(source.mVertices[index])};
  if (source.HasNormals()) {
    vertex.normal = unit_normal(to_glm(source.mNormals[index]));
  }
  if (source.HasTextureCoords(0)) {
    const aiVector3D& from_bottom_left = source.mTextureCoords[0][index];
    vertex.uv = {from_bottom_left.x, 1.0F - from_bottom_left.y};
  }
  if (source.HasVertexColors(0)) {
    const aiColor4D& color = source.mColors[0][index];
    vertex.color = {linear_from_srgb(color.r), linear_from_srgb(color.g), linear_from_srgb(color.b),
                    color.a};
  }
  return vertex;
}

/// assimp holds where each vertex ends up, and not how far it moves.
MorphTarget import_morph_target(const aiAnimMesh& shape, std::span<const Vertex> vertices) {
  MorphTarget target{std::vector(vertices.size(), vec3(0.0F)),
                     std::vector(vertices.size(), vec3(0.0F))};
  const std::size_t count = std::min<std::size_t>(shape.mNumVertices, vertices.size());
  for (std::size_t index = 0; index < count; ++index) {
    if (shape.HasPositions()) {
      target.positions[index] = to_glm(shape.mVertices[index]) - vertices[index].position;
    }
    if (shape.HasNormals()) {
      target.normals[index] = unit_normal(to_glm(shape.mNormals[index])) - vertices[index].normal;
    }
  }
  return target;
}

Skin import_skin(const ImportedScene& imported, const aiMesh& source, int node,
                 std::span<Vertex> vertices) {
  ModelBuilder& builder = imported.builder;
  Skin skin;
  std::vector<std::vector<Influence>> influences(vertices.size());
  for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
    const auto joint = imported.nodes.find(bone->mName.C_Str());
    if (joint == imported.nodes.end()) {
      throw builder.damaged(fmt::format("bone \"{}\"", bone->mName.C_Str()), "has no node");
    }
    for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
      builder.at(influences, pull.mVertexId, "vertices")
          .push_back({static_cast<uint>(skin.joints.size()), pull.mWeight});
    }
    skin.joints.push_back(joint->second.node);
    skin.joint_from_mesh.push_back(to_glm(bone->mOffsetMatrix));
  }

  // A vertex that no bone pulls moves with the mesh's own node, which becomes one more joint.
  const auto own_joint = static_cast<uint>(skin.joints.size());
  bool uses_own_joint = false;
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    std::vector<Influence>& pulls = influences[index];
    if (std::ranges::all_of(pulls, [](Influence pull) { return pull.weight == 0.0F; })) {
      pulls.push_back({own_joint, 1.0F});
      uses_own_joint = true;
    }
    builder.set_influences(vertices[index], pulls);
  }
  if (uses_own_joint) {
    skin.joints.push_back(node);
    skin.joint_from_mesh.emplace_back(1.0F);
  }
  return skin;
}

}  // namespace

ImportedMesh import_mesh(const ImportedScene& imported, const aiMesh& source, int node) {
  ModelBuilder& builder = imported.builder;
  builder.at(builder.model.materials, source.mMaterialIndex, "materials");
  builder.reserve(source.mNumVertices, sizeof(Vertex) + 2 * sizeof(vec3) * source.mNumAnimMeshes);
  Mesh mesh{.material = static_cast<int>(source.mMaterialIndex)};
  for (uint index = 0; index < source.mNumVertices; ++index) {
    mesh.vertices.push_back(import_vertex(source, index));
  }
  for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
    if (face.mNumIndices != 3) {
      continue;
    }
    for (const uint corner : std::span(face.mIndices, 3)) {
      builder.at(mesh.vertices, corner, "vertices");
      mesh.indices.push_back(corner);
    }
  }
  if (mesh.indices.size() != std::size_t{3} * source.mNumFaces) {
    builder.warn("model.not-triangles", fmt::format("mesh \"{}\"", source.mName.C_Str()),
                 "its points and lines are left out", "turn them into faces before exporting");
  }
  if (mesh.indices.empty()) {
    return {};
  }
  for (const aiAnimMesh* shape : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
    mesh.morph_targets.push_back(import_morph_target(*shape, mesh.vertices));
  }
  Skin skin = source.HasBones() ? import_skin(imported, source, node, mesh.vertices) : Skin{};
  if (!source.HasNormals()) {
    make_flat_normals(mesh);
  }
  weld_vertices(mesh);
  return {std::move(mesh), std::move(skin)};
}

}  // namespace cantrip
