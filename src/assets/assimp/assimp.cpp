#include "assets/assimp/assimp.hpp"

#include <iterator>
#include <sstream>

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/core.h>
#include <assimp/Importer.hpp>

#include "assets/assimp/folder.hpp"
#include "assets/assimp/scene.hpp"
#include "assets/transforms.hpp"
#include "assets/trial.hpp"

namespace cantrip {
namespace {

constexpr std::string_view pivot_mark = "_$AssimpFbx$_";

/// OBJ has no end mark, and assimp takes half a face for a line. But a last line that has no
/// newline and is unfinished shows that the file was cut.
bool ends_mid_statement(std::string_view obj) {
  std::istringstream last_line{std::string(obj.substr(obj.find_last_of("\r\n") + 1))};
  const std::vector<std::string> words(std::istream_iterator<std::string>(last_line), {});
  if (words.empty() || (words[0] != "f" && words[0] != "v")) {
    return false;
  }
  const auto slashes = [](const std::string& corner) { return std::ranges::count(corner, '/'); };
  return words.size() < 4 || words.back().ends_with('/') ||
         slashes(words.back()) < slashes(words[1]);
}

/// The scene lives as long as the importer.
const aiScene& read_scene(Assimp::Importer& importer, ModelBuilder& builder, bool is_fbx) {
  auto* folder = new ModelFolder(builder);
  importer.SetIOHandler(folder);  // The importer owns it.
  // Told to fold pivots itself, assimp still animates the helpers that it has left out.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_OPTIMIZE_EMPTY_ANIMATION_CURVES, false);

  const auto invalid = [&](std::string_view reason) {
    return builder.damaged("", fmt::format("is not valid {} ({})", is_fbx ? "FBX" : "OBJ",
                                           reason.substr(0, reason.find('\n'))));
  };
  const auto read = [&] { return importer.ReadFile(folder->model_name(), aiProcess_Triangulate); };
  if (!is_fbx && ends_mid_statement(folder->model_bytes())) {
    throw invalid("its last line is unfinished");
  }
  if (!survives_trial(read, folder->model_bytes().size())) {
    throw invalid("its objects do not fit together");
  }
  const aiScene* scene = read();
  folder->throw_refusal();
  if (scene == nullptr || scene->mRootNode == nullptr) {
    throw invalid(importer.GetErrorString());
  }
  return *scene;
}

template <typename Number>
Number setting_or(const aiScene& scene, const std::string& key, Number otherwise) {
  if (scene.mMetaData != nullptr) {
    scene.mMetaData->Get(key, otherwise);
  }
  return otherwise;
}

/// An FBX file states its unit, in centimetres, and which of its axes are right, up and front.
Transform model_from_fbx(const aiScene& scene, const ModelBuilder& builder) {
  constexpr float metres_per_centimetre = 0.01F;
  constexpr std::array axis_keys{"CoordAxis", "UpAxis", "FrontAxis"};
  mat3 axes(0.0F);
  for (int axis = 0; axis < 3; ++axis) {
    const std::string key = axis_keys[axis];
    const int file_axis = std::clamp(setting_or(scene, key, axis), 0, 2);
    axes[file_axis][axis] = setting_or(scene, key + "Sign", 1) < 0 ? -1.0F : 1.0F;
  }
  const float unit = setting_or(scene, "UnitScaleFactor", 1.0F) * metres_per_centimetre;
  if (glm::determinant(axes) == 0.0F || !(unit > 0.0F)) {
    throw builder.damaged("GlobalSettings", "has axes or a unit that make no sense");
  }
  return transform_of(mat4(axes * unit));
}

/// One of assimp's nodes that is yet to be added, with what the helpers above it held.
struct PendingNode {
  const aiNode* source = nullptr;
  int parent = no_index;
  std::map<std::size_t, mat4> steps;
  mat4 node_from_geometry{1.0F};
};

/// A mesh of the file on a node of the model.
struct MeshUse {
  uint mesh = 0;
  int node = 0;
};

int add_node(Model& model, Node node) {
  model.nodes.push_back(std::move(node));
  return static_cast<int>(model.nodes.size()) - 1;
}

/// Gives the index of the new node.
int import_node(ImportedScene& imported, const PendingNode& pending, std::vector<MeshUse>& uses) {
  const aiNode& source = *pending.source;
  mat4 rest(1.0F);
  for (const auto& [step, matrix] : pending.steps) {
    rest *= matrix;
  }
  rest *= to_glm(source.mTransformation);

  Model& model = imported.builder.model;
  const int node = add_node(model, {source.mName.C_Str(), pending.parent, transform_of(rest)});
  // A geometric transform moves a node's meshes and not its children.
  const int mesh_node = pending.node_from_geometry == mat4(1.0F)
                            ? node
                            : add_node(model, {"", node, transform_of(pending.node_from_geometry)});
  imported.nodes.emplace(source.mName.C_Str(), ImportedNode{node, mesh_node, pending.steps});
  for (const uint mesh : std::span(source.mMeshes, source.mNumMeshes)) {
    uses.push_back({mesh, mesh_node});
  }
  return node;
}

void push_children(std::vector<PendingNode>& stack, const aiNode& source, PendingNode inherited) {
  for (uint child = source.mNumChildren; child > 0; --child) {
    inherited.source = source.mChildren[child - 1];
    stack.push_back(inherited);
  }
}

/// Adds the nodes under one unnamed root, with each chain of helpers folded into its node.
std::vector<MeshUse> import_nodes(ImportedScene& imported, const Transform& model_from_file) {
  const aiNode& file_root = *imported.scene.mRootNode;
  const int root = add_node(imported.builder.model, {.rest = model_from_file});
  std::vector<MeshUse> uses;
  for (const uint mesh : std::span(file_root.mMeshes, file_root.mNumMeshes)) {
    uses.push_back({mesh, root});
  }
  std::vector<PendingNode> stack;
  push_children(stack, file_root, {.parent = root});
  while (!stack.empty()) {
    PendingNode pending = std::move(stack.back());
    stack.pop_back();
    const aiNode& source = *pending.source;
    const PivotName name(source.mName);
    if (name.step.empty()) {
      pending = {.parent = import_node(imported, pending, uses)};
    } else if (name.step_index() < pivot_steps.size()) {
      pending.steps[name.step_index()] = to_glm(source.mTransformation);
    } else if (!name.step.ends_with("Inverse")) {
      pending.node_from_geometry *= to_glm(source.mTransformation);
    }
    push_children(stack, source, pending);
  }
  return uses;
}

/// The meshes that assimp makes of one object, one for each material, share a skin.
int add_skin(Model& model, Skin skin) {
  if (skin.joints.empty()) {
    return no_index;
  }
  if (model.skins.empty() || model.skins.back().joints != skin.joints ||
      model.skins.back().joint_from_mesh != skin.joint_from_mesh) {
    model.skins.push_back(std::move(skin));
  }
  return static_cast<int>(model.skins.size()) - 1;
}

void import_parts(const ImportedScene& imported, std::span<const MeshUse> uses) {
  ModelBuilder& builder = imported.builder;
  Model& model = builder.model;
  const std::span sources(imported.scene.mMeshes, imported.scene.mNumMeshes);
  std::map<uint, Part> first_uses;
  for (const MeshUse& use : uses) {
    if (!first_uses.contains(use.mesh)) {
      auto [mesh, skin] = import_mesh(imported, *builder.at(sources, use.mesh, "meshes"), use.node);
      if (mesh.indices.empty()) {
        continue;
      }
      first_uses[use.mesh] = {.mesh = static_cast<int>(model.meshes.size()),
                              .skin = add_skin(model, std::move(skin))};
      model.meshes.push_back(std::move(mesh));
    }
    Part part = first_uses[use.mesh];
    part.node = use.node;
    model.parts.push_back(part);
    const std::size_t morph_count = model.meshes[part.mesh].morph_targets.size();
    if (morph_count > model.nodes[part.node].morph_count) {
      builder.set_morph_weights(part.node, std::vector<float>(morph_count));
    }
  }
}

}  // namespace

PivotName::PivotName(const aiString& name) : node(name.C_Str()) {
  if (const std::size_t mark = node.find(pivot_mark); mark != std::string::npos) {
    step = node.substr(mark + pivot_mark.size());
    node.erase(mark);
  }
}

std::size_t PivotName::step_index() const {
  return std::ranges::find(pivot_steps, step) - pivot_steps.begin();
}

void read_with_assimp(ModelBuilder& builder) {
  const bool is_fbx = extension_of(builder.path()) == ".fbx";
  Assimp::Importer importer;
  const aiScene& scene = read_scene(importer, builder, is_fbx);
  ImportedScene imported{scene, builder};
  for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
    builder.model.materials.push_back(import_material(imported, *material));
  }
  const Transform model_from_file = is_fbx ? model_from_fbx(scene, builder) : Transform{};
  import_parts(imported, import_nodes(imported, model_from_file));
  for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
    builder.add_clip(import_clip(imported, *animation));
  }
}

}  // namespace cantrip
