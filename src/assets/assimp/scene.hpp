#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include "assets/model_builder.hpp"

/// What the files behind assimp.hpp share.
namespace cantrip {

/// FBX builds a node's transform as the product of these steps. Where any but the usual three is
/// in use, assimp gives each step a helper node of its own, and animates the helpers.
inline constexpr std::array<std::string_view, 11> pivot_steps{
    "Translation",  "RotationOffset", "RotationPivot",        "PreRotation",
    "Rotation",     "PostRotation",   "RotationPivotInverse", "ScalingOffset",
    "ScalingPivot", "Scaling",        "ScalingPivotInverse"};

/// One of assimp's node names, taken apart.
struct PivotName {
  std::string node;
  std::string step;  ///< Empty unless the node is a helper.

  explicit PivotName(const aiString& name);

  /// The place of `step` in pivot_steps, or their count.
  std::size_t step_index() const;
};

/// A node of the model, as the file has it.
struct ImportedNode {
  int node = no_index;
  int mesh_node = no_index;                   ///< Where its parts and morph weights are.
  std::map<std::size_t, mat4> resting_steps;  ///< By their place in pivot_steps.
};

struct ImportedScene {
  const aiScene& scene;
  ModelBuilder& builder;
  std::map<std::string, ImportedNode> nodes;  ///< By name.
};

/// A mesh with its skin, which has no joints if the mesh is rigid.
struct ImportedMesh {
  Mesh mesh;
  Skin skin;
};

/// `node` is the one that the mesh is on.
ImportedMesh import_mesh(const ImportedScene& imported, const aiMesh& source, int node);
Material import_material(const ImportedScene& imported, const aiMaterial& source);
Clip import_clip(const ImportedScene& imported, const aiAnimation& source);

inline vec3 to_glm(const aiVector3D& vector) {
  return {vector.x, vector.y, vector.z};
}

inline quat to_glm(const aiQuaternion& rotation) {
  return {rotation.w, rotation.x, rotation.y, rotation.z};
}

inline mat4 to_glm(const aiMatrix4x4& rows) {
  return glm::transpose(glm::make_mat4(rows[0]));
}

}  // namespace cantrip
