#include <rapidcheck.h>

#include "anim/bind_clips.hpp"
#include "anim/rig.hpp"
#include "assets/checks.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Names = std::vector<std::string>;

constexpr vec3 x_axis{1.0F, 0.0F, 0.0F};
constexpr vec3 z_axis{0.0F, 0.0F, 1.0F};

Track turning(int node, quat from, quat to) {
  return {.node = node,
          .channel = Channel::rotation,
          .times = {0, 1},
          .values = {from.x, from.y, from.z, from.w, to.x, to.y, to.z, to.w}};
}

/// An armature, hips, an arm and a hand. The bones' units are `1 / scale` metres, and the armature
/// is turned by `turn`, neither of which shows from outside. The clip lifts the hips and the arm.
Model arm_rig(const std::string& prefix, float scale = 1.0F, quat turn = no_rotation) {
  const quat back = glm::inverse(turn);
  const vec3 low = back * up_axis / scale;
  const vec3 high = 2.0F * low;
  Model model;
  model.nodes = {{"Armature", no_index, {.rotation = turn, .scale = vec3(scale)}},
                 {prefix + "Hips", 0, {.translation = low, .rotation = back}},
                 {prefix + "Arm", 1, {.translation = x_axis / scale}},
                 {prefix + "Hand", 2, {.translation = x_axis / scale}}};
  const Track lift{.node = 1,
                   .interpolation = Interpolation::cubic,
                   .times = {0, 1},
                   .values = {0, 0, 0, low.x, low.y, low.z, low.x, low.y, low.z,  //
                              low.x, low.y, low.z, high.x, high.y, high.z, 0, 0, 0}};
  model.clips = {{"Wave", 1.0F, {lift, turning(2, no_rotation, glm::angleAxis(pi / 2, z_axis))}}};
  return model;
}

/// Where arm_rig()'s clip has the hand.
vec3 waving_hand(float t) {
  return {1.0F + std::cos(t * pi / 2), 1.0F + t + std::sin(t * pi / 2), 0.0F};
}

Model one_track(Track track) {
  const float duration = track.times.back();
  return {.nodes = {{"Node"}}, .clips = {{"Clip", duration, {std::move(track)}}}};
}

TEST(Sampling, StepsHoldAndLinesBlendAndBothHoldBeyondTheirKeys) {
  Model model = one_track({.times = {1, 2, 4}, .values = {1, 0, 0, 3, 0, 0, 7, 0, 0}});
  const auto x_at = [&](double seconds) { return place_of(model, "Node", {0, seconds}).x; };
  EXPECT_THAT((std::array{x_at(0), x_at(1.5), x_at(2), x_at(3), x_at(9)}),
              ElementsAre(1, 2, 3, 5, 7));
  model.clips[0].tracks[0].interpolation = Interpolation::step;
  EXPECT_THAT((std::array{x_at(0), x_at(1.9), x_at(2), x_at(3), x_at(9)}),
              ElementsAre(1, 1, 3, 3, 7));
}

TEST(Sampling, CubicKeysReproduceACubic) {
  // x = t^3 from t = 1 to 3, whose slope is 3 t^2. The outer tangents are unused.
  const Model model = one_track({.interpolation = Interpolation::cubic,
                                 .times = {1, 3},
                                 .values = {99, 0, 0, 1, 0, 0, 3, 0, 0,  //
                                            27, 0, 0, 27, 0, 0, 99, 0, 0}});
  for (const double t : {1.0, 1.3, 2.0, 2.9, 3.0}) {
    EXPECT_NEAR(place_of(model, "Node", {0, t}).x, t * t * t, 1e-4);
  }
}

TEST(Sampling, RotationsTurnEvenlyByTheShorterWay) {
  const Model model = one_track(turning(0, no_rotation, -glm::angleAxis(2.0F, z_axis)));
  EXPECT_THAT(vec3(model_from_node(model, 0, {.base = {0, 0.25}})[0]),
              is_near({std::cos(0.5F), std::sin(0.5F), 0}));
}

TEST(Sampling, ALoopRepeatsBeforeZeroAndDaysLater) {
  const Model model = arm_rig("");
  for (const double seconds : {-0.75, 0.25, 1'000'000.25}) {
    EXPECT_THAT(place_of(model, "Hand", {0, seconds, Playback::loop}), is_near(waving_hand(0.25F)));
  }
}

TEST(Sampling, APoseKeepsItsStorageAndForgetsTheLastClip) {
  const Model model = arm_rig("");
  Pose pose;
  sample_pose(model, {0, 1.0}, pose);
  const Transform* storage = pose.nodes.data();
  sample_pose(model, {}, pose);
  EXPECT_EQ(pose.nodes.data(), storage);
  EXPECT_EQ(pose.nodes[2].rotation, no_rotation);
}

TEST(Blending, OneNodesQueryMatchesTheWholePose) {
  const Model model = arm_rig("", 100.0F, glm::angleAxis(1.0F, x_axis));
  EXPECT_TRUE(rc::check([&](std::uint8_t first, std::uint8_t second, std::uint8_t share) {
    const ClipBlend blend{{0, first / 100.0, Playback::loop}, {0, second / 200.0}, share / 255.0F};
    Pose pose;
    Pose over;
    std::vector<mat4> matrices;
    sample_pose(model, blend.base, pose);
    sample_pose(model, blend.over, over);
    blend_pose(pose, over, blend.weight);
    pose_matrices(model, pose, matrices);
    RC_ASSERT(glm::distance(model_from_node(model, 3, blend)[3], matrices[3][3]) < 1e-4F);
  }));
}

TEST(Blending, AQuarterWeightGoesAQuarterOfTheWay) {
  EXPECT_THAT(vec3(model_from_node(arm_rig(""), 3, {{0, 0.0}, {0, 1.0}, 0.25F})[3]),
              is_near(waving_hand(0.25F)));
}

TEST(Bounds, MorphsComeBeforeTheSkin) {
  Model model = arm_rig("");
  model.nodes[0].morph_count = 1;
  model.morph_weights = {0.5F};
  model.meshes = {{.vertices = {{.position = x_axis}}, .morph_targets = {{{4.0F * x_axis}}}}};
  model.skins = {{.joints = {2}, .joint_from_mesh = {mat4(1.0F)}}};
  model.parts = {{.skin = 0}};
  EXPECT_THAT(bounds_of(model, {0, 1.0}).max, is_near({1, 5, 0}));
}

class Binding : public ::testing::Test {
 protected:
  /// The hand of a plain rig at a moment of the source's clip.
  vec3 hand_with(const Model& source, float t) {
    Model model = arm_rig("mixamorig1:");
    bind_clips(model, source, "more.fbx", report);
    return place_of(model, "Hand", {find_clip(model, "more|Wave"), t});
  }

  Report report;
};

TEST_F(Binding, IgnoresPrefixesCaseUnitsAndTheArmaturesTurn) {
  for (const char* prefix : {"", "mixamorig:", "MixamoRig_", "Armature|"}) {
    Model source = arm_rig(prefix, 0.01F, glm::angleAxis(-pi / 2, x_axis));
    source.nodes[2].name = "ARM";
    EXPECT_THAT(hand_with(source, 0.3F), is_near(waving_hand(0.3F))) << prefix;
  }
  EXPECT_TRUE(report.warnings.empty());
}

TEST_F(Binding, FitsASourceThatIsLargerAndLiesOnItsBack) {
  Model source = arm_rig("");
  source.nodes[0].rest = {.rotation = glm::angleAxis(-pi / 2, x_axis), .scale = vec3(100.0F)};
  EXPECT_THAT(hand_with(source, 0.6F), is_near(waving_hand(0.6F)));
}

TEST_F(Binding, ABoneWithNoTrackTurnsAsItRestsInTheSource) {
  Model source = arm_rig("");
  source.clips[0].tracks.pop_back();
  source.nodes[2].rest.rotation = glm::angleAxis(-pi / 2, z_axis);
  EXPECT_THAT(hand_with(source, 1.0F), is_near({1, 1, 0}));
}

TEST_F(Binding, ListsTheAnimatedBonesThatTheModelLacks) {
  Model source = arm_rig("");
  source.nodes.push_back({"Tail", 1});
  source.nodes.push_back({"Still", 1});
  source.clips[0].tracks.push_back(turning(4, no_rotation, no_rotation));
  EXPECT_THAT(hand_with(source, 0.5F), is_near(waving_hand(0.5F)));
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_THAT(report.warnings[0].cause, ::testing::EndsWith("unbound: Tail"));
}

TEST_F(Binding, AnotherSkeletonOrNoClipsIsAnError) {
  Model model = arm_rig("");
  bind_clips(model, arm_rig("Fox"), "fox.glb", report);
  bind_clips(model, Model{}, "empty.glb", report);
  ASSERT_EQ(report.errors.size(), 2U);
  EXPECT_THAT(report.errors[0].cause, HasSubstr("FoxArm, FoxHips"));
  EXPECT_EQ(report.errors[1].id, "clips.none");
  EXPECT_EQ(model.clips.size(), 1U);
}

TEST_F(Binding, SampleCharactersMoveAsTheirClipFilesDo) {
  SKIP_WITHOUT_TEST_DATA();
  const std::vector<std::pair<Path, Path>> pairs{
      {"kenney-split/characterMedium.fbx", "kenney-split/idle.fbx"},
      {"kenney-split/characterMedium.fbx", "kenney-split/run.fbx"},
      {"kaykit-split/manny_med_mod.gltf", "kaykit-split/Med_General.glb"},
      {"kaykit-split/manny_med_mod.gltf", "kaykit-mage/Mage.glb"},
      {"quaternius-knight/KnightCharacter.glb", "quaternius-knight/KnightCharacter.fbx"}};
  for (const auto& [body, clips] : pairs) {
    Model model = load_sample("characters" / body);
    const Model source = load_sample("characters" / clips);
    model.clips.clear();
    bind_clips(model, source, clips, report);
    ASSERT_EQ(model.clips.size(), source.clips.size());
    for (int clip = 0; clip < std::ssize(model.clips); ++clip) {
      for (const int joint : joint_nodes(model)) {
        const std::string& name = model.nodes[joint].name;
        ASSERT_THAT(place_of(model, name, {clip, 0.4}),
                    is_near(place_of(source, name, {clip, 0.4}), 0.002F))
            << clips << model.clips[clip].name << " " << name;
      }
    }
  }
}

Model with_clips(const Names& names) {
  Model model;
  for (const std::string& name : names) {
    model.clips.push_back({name, 1.0F});
  }
  return model;
}

TEST(Names, AClipIsFoundInAnyCaseWithOrWithoutItsPrefixButExactlyFirst) {
  const Model model = with_clips({"Rig|Idle", "idle", "Idle", "Rig|Run"});
  EXPECT_EQ(find_clip(model, "Idle"), 2);
  EXPECT_EQ(find_clip(model, "RIG|IDLE"), 0);
  EXPECT_EQ(find_clip(model, "run"), 3);
  EXPECT_EQ(find_clip(model, "Other|Run"), 3);
  EXPECT_EQ(find_clip(model, "Ru"), no_index);
}

TEST(Names, AClipWithAMadeUpNameGoesByItsFile) {
  Model model = with_clips({"Wave", "mixamo.com", "Armature|mixamo.com"});
  model.clips[0].file_stem = "Idle";
  model.clips[1].file_stem = "Standing Idle";
  model.clips[2].file_stem = "Standing 1H Magic Attack 01";
  EXPECT_EQ(find_idle_clip(model), 1);
  EXPECT_THAT(find_cast_clips(model), ElementsAre(2));
  EXPECT_EQ(find_clip(model, "standing idle"), 1);
}

TEST(Names, ThePlainestIdleAndWalkAreChosen) {
  const Model model = with_clips({"Jump_Idle", "Lie_Idle", "Rig|Breathing Idle", "Run",
                                  "Walking_Backwards", "Walking_A", "Bridle"});
  EXPECT_EQ(find_idle_clip(model), 2);
  EXPECT_EQ(find_walk_clip(model), 5);
  EXPECT_EQ(find_idle_clip(with_clips({"Death", "Bridle"})), no_index);
}

TEST(Names, SpellsComeBeforeThrowsAndAttacksAndNeverADeathOrAPose) {
  Model model = with_clips({"SwordAttack", "Death_By_Magic", "Throw", "Spellcast_Long",
                            "Spell_Idle", "Spellcast_Shoot", "Attack T-Pose", "Cast_Still"});
  model.clips.back().duration = 1.0F / 30;
  EXPECT_THAT(find_cast_clips(model), ElementsAre(5, 3, 2, 0));
}

TEST(Names, TheRightHandIsFoundInEachCommonRig) {
  // The first name is the hand. It is added last, at the end of a chain of the others.
  const std::vector<Names> rigs{
      {"mixamorig:RightHand", "mixamorig:RightHandIndex1", "mixamorig:LeftHand"},
      {"DEF-hand.R", "hand_ik.R", "MCH-hand_fk.R", "DEF-palm.01.R", "DEF-hand.L"},
      {"hand_r", "ik_hand_r", "lowerarm_r", "hand_l"},
      {"handslot.r", "hand.r", "handIK.r", "wrist.r"},
      {"Bip01 R Hand", "Bip01 R Forearm", "Bip01 L Hand"},
      {"Palm.R", "MiddleHand.R", "LowerArm.R"},
      {"righthand", "lefthand"},
      {"rHand", "lHand", "rForeArm"},
      {"arm_joint_R_3", "arm_joint_R_2", "arm_joint_R_1"}};
  for (const Names& rig : rigs) {
    Model model;
    for (const std::string& name : Names(rig.rbegin(), rig.rend())) {
      model.nodes.push_back({name, static_cast<int>(model.nodes.size()) - 1});
    }
    EXPECT_EQ(find_hand(model, Side::right), std::ssize(rig) - 1) << rig[0];
  }
  EXPECT_EQ(find_hand(arm_rig(""), Side::right), no_index);
}

TEST(Names, SampleCharactersHaveAnIdleACastAndHandsOnTheirOwnSides) {
  SKIP_WITHOUT_TEST_DATA();
  const std::vector<Names> characters{
      {"kaykit-mage/Mage.glb", "spellcast_shoot", "handslot.r"},
      {"kaykit-pete/KayKit Animated Character_v1.1.fbx", "shoot(1h)", "handSlotRight"},
      {"quaternius-knight/KnightCharacter.fbx", "run_swordattack", "Palm.R"}};
  for (const Names& facts : characters) {
    const Model model = load_sample("characters/" + facts[0]);
    EXPECT_EQ(bare_name(model.clips.at(find_idle_clip(model)).name), "idle");
    EXPECT_EQ(bare_name(model.clips.at(find_cast_clips(model).at(0)).name), facts[1]);
    EXPECT_EQ(model.nodes.at(find_hand(model, Side::right)).name, facts[2]);
    // Facing +Z, a character's right is toward -X.
    EXPECT_LT(place_of(model, facts[2]).x, 0.0F);
    EXPECT_GT(place_of(model, model.nodes.at(find_hand(model, Side::left)).name).x, 0.0F);
  }
}

}  // namespace
}  // namespace cantrip::test
