#include "assets/figure/figure.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "assets/figure/clips.hpp"
#include "assets/figure/garments.hpp"
#include "assets/figure/materials.hpp"
#include "assets/figure/skeleton.hpp"

namespace cantrip {
namespace {

void add_figure_skeleton(Model& model) {
  const figure::Skeleton& skeleton = figure::skeleton();
  Skin& skin = model.skins.emplace_back();
  for (int bone = 0; bone < skeleton.size(); ++bone) {
    const figure::Joint& joint = skeleton.joints[bone];
    model.nodes.push_back({joint.name, joint.parent, {.translation = skeleton.offset(bone)}});
    skin.joints.push_back(bone);
    skin.joint_from_mesh.push_back(glm::translate(mat4(1.0F), -joint.position));
  }
}

void add_figure_parts(Model& model) {
  figure::Outfit outfit;
  figure::add_hood(outfit);
  figure::add_mask(outfit);
  figure::add_mantle(outfit);
  figure::add_cloak(outfit);
  figure::add_robe(outfit);
  figure::add_belt(outfit);
  for (const figure::Side side : figure::sides) {
    figure::add_shoulder_plates(outfit, side);
    figure::add_sleeve(outfit, side);
    figure::add_hand(outfit, side);
    figure::add_boot(outfit, side);
  }
  for (Mesh& mesh : outfit) {
    const auto index = static_cast<int>(model.meshes.size());
    mesh.material = index;
    model.meshes.push_back(std::move(mesh));
    model.parts.push_back({.node = figure::bone::root, .mesh = index, .skin = 0});
  }
}

}  // namespace

Model make_hooded_figure() {
  Model model;
  model.name = "Hooded figure";
  add_figure_skeleton(model);
  add_figure_parts(model);
  figure::add_materials(model);
  model.clips = figure::make_clips();
  return model;
}

}  // namespace cantrip
