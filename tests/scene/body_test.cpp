#include "scene/body.hpp"

#include <gtest/gtest.h>

#include "anim/pose.hpp"
#include "assets/figure/figure.hpp"
#include "assets/model_names.hpp"
#include "scene/skin_points.hpp"

namespace cantrip::test {
namespace {

/// Adds a capsule's surface to a mesh. It lies along +X from `start`, and `joint` moves it.
void add_capsule(Mesh& mesh, float start, float length, float radius, std::uint16_t joint) {
  constexpr uint sides = 32;
  constexpr uint rings_per_cap = 12;
  const auto first = static_cast<uint>(mesh.vertices.size());
  for (uint ring = 0; ring < 2 * rings_per_cap; ++ring) {
    const bool is_far = ring >= rings_per_cap;
    const float polar =
        0.5F * pi * static_cast<float>(is_far ? ring - 1 : ring) / (rings_per_cap - 1);
    const float x = start + (is_far ? length : 0.0F) - radius * std::cos(polar);
    for (uint side = 0; side < sides; ++side) {
      const float angle = tau * static_cast<float>(side) / sides;
      const vec2 out = radius * std::sin(polar) * vec2(std::cos(angle), std::sin(angle));
      mesh.vertices.push_back({.position = vec3(x, out), .joints = {joint, 0, 0, 0}});
      if (ring > 0) {
        const uint here = first + ring * sides + side;
        const uint next = first + ring * sides + (side + 1) % sides;
        mesh.indices.insert(mesh.indices.end(),
                            {here, next, here - sides, next, next - sides, here - sides});
      }
    }
  }
}

/// An upper arm from 0 to 1 along +X, a forearm from 1 to 2, and a target that moves nothing.
Model make_arm() {
  Model model{
      .nodes = {{.name = "upper_arm"},
                {.name = "forearm", .parent = 0, .rest = {.translation = {1.0F, 0.0F, 0.0F}}},
                {.name = "finger", .parent = 1},
                {.name = "hand_target"}},
      .parts = {{.skin = 0}},
      .meshes = {Mesh{}}};
  const mat4 elbow_from_mesh = Transform{{-1.0F, 0.0F, 0.0F}}.matrix();
  model.skins = {{{0, 1, 2, 3}, {mat4(1.0F), elbow_from_mesh, elbow_from_mesh, mat4(1.0F)}}};
  add_capsule(model.meshes[0], 0.0F, 1.0F, 0.2F, 0);
  add_capsule(model.meshes[0], 1.0F, 1.0F, 0.1F, 1);
  return model;
}

class BodyLimbs : public ::testing::Test {
 protected:
  std::vector<Limb> limbs_of(const Model& model, const mat4& stance_from_model = mat4(1.0F)) {
    if (pose.nodes.empty()) {
      sample_pose(model, {}, pose);
    }
    pose_matrices(model, pose, model_from_nodes);
    const std::span<const Limb> limbs =
        body.limbs(model, model_from_nodes, stance_from_model, stance);
    return {limbs.begin(), limbs.end()};
  }

  static void expect_limb(const Limb& limb, dvec3 from, dvec3 to, float radius) {
    constexpr double tolerance = 0.01;
    const double forward = glm::distance(limb.from, from) + glm::distance(limb.to, to);
    const double backward = glm::distance(limb.from, to) + glm::distance(limb.to, from);
    EXPECT_LT(std::min(forward, backward), 2.0 * tolerance);
    EXPECT_NEAR(limb.radius, radius, tolerance);
  }

  Body body;
  Pose pose;
  Placement stance;
  std::vector<mat4> model_from_nodes;
};

TEST_F(BodyLimbs, RecoverTheCapsulesThatASkinWasMadeOf) {
  const std::vector<Limb> limbs = limbs_of(make_arm());
  ASSERT_EQ(limbs.size(), 2U);
  expect_limb(limbs[0], {0.0, 0.0, 0.0}, {1.0, 0.0, 0.0}, 0.2F);
  expect_limb(limbs[1], {1.0, 0.0, 0.0}, {2.0, 0.0, 0.0}, 0.1F);
}

TEST_F(BodyLimbs, FollowThePoseTheScaleAndTheStance) {
  const Model arm = make_arm();
  sample_pose(arm, {}, pose);
  pose.nodes[1].rotation = glm::angleAxis(0.5F * pi, vec3(0.0F, 0.0F, 1.0F));
  stance.position = {1e6, 0.0, 0.0};
  const std::vector<Limb> limbs = limbs_of(arm, Transform{.scale = vec3(2.0F)}.matrix());
  expect_limb(limbs.at(1), {1e6 + 2.0, 0.0, 0.0}, {1e6 + 2.0, 2.0, 0.0}, 0.2F);
}

TEST_F(BodyLimbs, AFingerJoinsTheLimbThatItHangsFrom) {
  Model arm = make_arm();
  add_capsule(arm.meshes[0], 2.0F, 0.5F, 0.1F, 2);
  const std::vector<Limb> limbs = limbs_of(arm);
  ASSERT_EQ(limbs.size(), 2U);
  EXPECT_NEAR(std::max(limbs[1].from.x, limbs[1].to.x), 2.5, 0.05);
}

TEST_F(BodyLimbs, AModelWithNoSkinGetsOneForEachNodeWithAMesh) {
  Model model{.nodes = {{}, {.parent = 0, .rest = {.translation = {0.0F, 3.0F, 0.0F}}}},
              .parts = {{.node = 0}, {.node = 1}},
              .meshes = {Mesh{}}};
  add_capsule(model.meshes[0], 0.0F, 1.0F, 0.3F, 0);
  const std::vector<Limb> limbs = limbs_of(model);
  ASSERT_EQ(limbs.size(), 2U);
  expect_limb(limbs[1], {0.0, 3.0, 0.0}, {1.0, 3.0, 0.0}, 0.3F);
}

TEST_F(BodyLimbs, SkinPointsCoverThePosedSurfaceByArea) {
  const Model arm = make_arm();
  sample_pose(arm, {}, pose);
  pose.nodes[1].rotation = glm::angleAxis(0.5F * pi, vec3(0.0F, 0.0F, 1.0F));
  pose_matrices(arm, pose, model_from_nodes);
  PosedSkin skin;
  SkinPoints().pose(arm, model_from_nodes, Transform{.scale = vec3(2.0F)}.matrix(), skin);

  double on_forearm = 0.0;
  for (const SkinPoint& point : skin) {
    const vec3 place = 0.5F * point.position;
    const float from_upper = glm::distance(place, vec3(saturate(place.x), 0.0F, 0.0F));
    const float from_fore = glm::distance(place, vec3(1.0F, saturate(place.y), 0.0F));
    const bool is_fore = std::abs(from_fore - 0.1F) < std::abs(from_upper - 0.2F);
    ASSERT_NEAR(is_fore ? from_fore - 0.1F : from_upper - 0.2F, 0.0F, 0.005F);
    on_forearm += is_fore ? 1.0 : 0.0;
  }
  // A capsule of length 1 has the area 2 pi r (1 + 2 r).
  EXPECT_NEAR(on_forearm / skin_point_count, 0.12 / (0.12 + 0.28), 0.03);
}

TEST_F(BodyLimbs, AModelWithNoSurfaceHasNone) {
  EXPECT_TRUE(limbs_of(Model{.nodes = {Node{}}}).empty());
}

TEST_F(BodyLimbs, ReachTheDefaultFiguresHeadHandsAndFeet) {
  const Model figure = make_hooded_figure();
  const std::vector<Limb> limbs = limbs_of(figure);
  for (const char* name : {"head", "hand.l", "hand.r", "foot.l", "foot.r"}) {
    const dvec3 joint = model_from_nodes.at(find_node(figure, name))[3];
    const auto is_near = [&](const Limb& limb) {
      return std::min(glm::distance(limb.from, joint), glm::distance(limb.to, joint)) < 0.15;
    };
    EXPECT_TRUE(std::ranges::any_of(limbs, is_near)) << name;
  }
}

}  // namespace
}  // namespace cantrip::test
