// Where cues play.
#include "action/playground.hpp"
#include "assets/figure/figure.hpp"
#include "assets/model_names.hpp"
#include "schema/json_value.hpp"
#include "support/files.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

/// A point in a node's frame, by the code that poses whole models, with no scale of the node's.
dvec3 posed_point(const Model& model, std::string_view node, const ClipBlend& blend,
                  vec3 offset = vec3(0.0F)) {
  const mat4 matrix = model_from_node(model, find_node(model, node), blend);
  vec3 point = matrix[3];
  for (int axis = 0; axis < 3; ++axis) {
    point += glm::normalize(vec3(matrix[axis])) * offset[axis];
  }
  return point;
}

TEST(Anchors, AnEffectSitsOnAnArticulatedBoneAtThatInstantFromTheFirstFrame) {
  Playground game;
  game.perform(action_from(R"(
      "steps": [{"id": "s", "clip": "Swing", "from": 0.2, "to": 0.8, "rate": 2, "repeat": 3}],
      "cues": [{"id": "c", "effect": "lamp", "anchor": "hand"}])"));
  for (const double time : {0.0, 0.0123, 0.29, 0.3, 0.31, 0.777}) {
    game.go_to(time);
    const double in_clip = 0.2 + 2.0 * to_seconds(to_ticks(time) % to_ticks(0.3));
    EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(in_clip)))) << time;
  }
}

TEST(Anchors, AnEffectSitsOnARigidModel) {
  Playground game;
  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Hop"}],
      "cues": [{"id": "c", "effect": "lamp", "anchor": "crate", "offset": [0, 0, 1]}])",
                           crate_model()));
  for (const double time : {0.0, 0.31, 0.9}) {
    game.go_to(time);
    EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(time) + dvec3(0, 2 * time, 0))));
  }
}

TEST(Anchors, TheScalesAboveABoneMoveItWhetherEvenStretchedOrMirrored) {
  for (const vec3 scale : {vec3(2), vec3(3, 1, 2), vec3(-1, 1, 1), vec3(0)}) {
    const auto model = std::make_shared<Model>(*arm_model());
    model->nodes[1].rest.scale = scale;
    Playground game;
    game.perform(action_from(R"("steps": [{"id": "s", "clip": "Swing"}],
        "cues": [{"id": "c", "effect": "lamp", "anchor": "hand"}])",
                             model));
    game.go_to(0.3);
    EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(0.3) * dvec3(scale))));
    EXPECT_EQ(game.list.all<PointLight>()[0].radius, 3.0F);
  }
}

TEST(Anchors, AnEffectSitsOnASkinnedBoneThroughRepeatsAndABlend) {
  const auto model = std::make_shared<const Model>(make_hooded_figure());
  const int thrust = find_clip(*model, "Cast_Thrust");
  const int sweep = find_clip(*model, "Cast_Sweep");
  Playground game;
  game.perform(action_from(R"("steps": [
        {"id": "s", "clip": "Cast_Thrust", "from": 0.1, "to": 0.5, "rate": 2, "repeat": 2},
        {"id": "t", "clip": "Cast_Sweep", "rate": 0.5, "blendIn": 0.2}],
      "cues": [{"id": "c", "effect": "lamp", "anchor": "handslot.r", "offset": [0.1, 0.2, 0.3]}])",
                           model));
  const vec3 offset(0.1F, 0.2F, 0.3F);
  const std::vector<std::pair<double, ClipBlend>> moments{
      {0.0, {{thrust, 0.1}}},
      {0.137, {{thrust, 0.374}}},
      {0.25, {{thrust, 0.2}}},
      {0.45, {{thrust, 0.5}, {sweep, 0.025}, ease_smooth(0.25F)}},
      {0.55, {{thrust, 0.5}, {sweep, 0.075}, ease_smooth(0.75F)}},
      {1.111, {{sweep, 0.3555}}}};
  for (const auto& [time, blend] : moments) {
    game.go_to(time);
    EXPECT_THAT(game.lights(), ElementsAre(is_at(posed_point(*model, "handslot.r", blend, offset))))
        << time;
    // The model that is drawn has the same pose.
    const mat4 shown = game.pose_of(game.hero)[find_node(*model, "handslot.r")];
    EXPECT_THAT(dvec3(shown[3]), is_at(posed_point(*model, "handslot.r", blend)));
  }
}

TEST(Anchors, ACueThatStartsWithinAStepIsToldAndBornAtItsOwnInstant) {
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "drip", "anchor": "hand", "start": 0.2})"));
  game.move(game.hero, {{8, 0, 0}});
  game.go_to(0.8);
  const auto started = std::ranges::find(game.events, Boundary::cue_start, &ActionEvent::kind);
  EXPECT_THAT(started->position.value(), is_at(swung_hand(0.2) + dvec3(2, 0, 0)));
  const std::vector<Particle> drops = game.particles();
  EXPECT_EQ(drops.size(), 60U);
  for (const Particle& drop : drops) {
    const double born = 0.8 - drop.age;
    EXPECT_THAT(dvec3(drop.position), is_at(swung_hand(born) + dvec3(10 * born, 0, 0), 1e-3));
  }
}

TEST(Anchors, OffsetRotationAndEachScaleApplyOnce) {
  const Placement stance{{10, 1, 20}, yaw_rotation(pi / 2)};
  Playground game({}, {.place = stance, .scale = 2.0F});
  game.perform(action_from(R"("scale": 3, "steps": [{"id": "s", "clip": "Swing", "hold": 1}],
      "cues": [{"id": "c", "effect": "lamp", "anchor": "hand", "offset": [0, 0, 0.5],
                "rotation": [-90, 0, 0], "scale": 5, "params": {"ahead": 0.1}}])"));
  game.go_to(1.5);
  // The hand points along -Z, 3 * 2 m out and up. The offset is 0.5 * 2 m further, and the cue's
  // pitch turns the layer's own 0.1 * 5 * 2 m upward.
  EXPECT_THAT(game.lights(), ElementsAre(is_at({10, 1 + 6 + 1, 20 - 6 - 1})));
  EXPECT_FLOAT_EQ(game.list.all<PointLight>()[0].radius, 3.0F * 5.0F * 2.0F);
}

TEST(Anchors, ACueMayTurnWithTheActorAndNotWithItsBone) {
  Playground game;
  game.perform(swing_with(
      R"({"id": "c", "effect": "lamp", "anchor": "hand", "axes": "actor", "offset": [0, 0, 1]})"));
  game.go_to(0.7);
  EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(0.7) + dvec3(0, 0, 1))));
}

TEST(Anchors, TwoCopiesOfAnActionAtDifferentScalesKeepTheirOwnPasts) {
  const auto small = swing_with(R"({"id": "c", "effect": "drip", "anchor": "hand"})");
  const auto large = std::make_shared<Action>(*small);
  large->settings.scale = 2.0F;
  Playground game;
  game.perform(small);
  game.start(game.add_actor().handle, large);
  game.go_to(0.5);
  const std::vector<dvec3> drops = game.particle_places();
  ASSERT_EQ(drops.size(), 100U);
  EXPECT_THAT(drops[50 + 20], is_at(2.0 * drops[20]));
}

TEST(Placements, AWorldCueStaysWhereItsAnchorWas) {
  Playground game;
  game.perform(swing_with(
      R"({"id": "c", "effect": "lamp", "anchor": "hand", "placement": "world", "start": 0.3})"));
  game.go_to(0.5);
  game.move(game.hero, {{5, 0, 0}});
  game.go_to(0.9);
  EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(0.3))));
}

TEST(Placements, AProjectileLeavesItsAnchorAtTheReleaseAndFliesAtItsSpeed) {
  const dvec3 from = swung_hand(0.5);
  const dvec3 target = from + dvec3(6, 0, 8);
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "glow", "anchor": "hand", "speed": 10,
                              "arc": 2, "placement": "projectile", "start": {"marker": "b"}})"),
               {.target = target});
  game.go_to(0.75);
  EXPECT_THAT(game.lights(), ElementsAre(is_at(glm::mix(from, target, 0.25) + dvec3(0, 1.5, 0))));
  game.go_to(1.7);
  EXPECT_THAT(game.lights(), ElementsAre(is_at(target)));
  EXPECT_THAT(game.told({Boundary::cue_end}), ElementsAre("1.5 cueEnd c"));
}

TEST(Placements, AProjectileWithAnEndArrivesByThen) {
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "lamp", "placement": "projectile",
                              "start": {"marker": "a"}, "end": {"marker": "c"}})"));
  game.go_to(0.5);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 0, 4})));
}

TEST(Placements, ACueAtTheTargetLiesOnItsSurface) {
  Playground game;
  game.perform(
      swing_with(R"({"id": "c", "effect": "lamp", "placement": "target", "offset": [0, 0.5, 0]})"),
      {.target = dvec3(0, 2, 5), .target_normal = vec3(0, 0, -1)});
  game.go_to(0.5);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 2, 4.5})));
}

TEST(Placements, TheFilesOwnTargetIsInTheActorsFrame) {
  Playground game({}, {.place = {{1, 0, 0}, yaw_rotation(pi / 2)}});
  game.perform(swing_with(R"({"id": "c", "effect": "lamp", "placement": "target"})"));
  game.go_to(0.5);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({9, 0, 0})));
}

TEST(Placements, AnAbilityIsCastFromTheAnchorToTheTarget) {
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "spell", "anchor": "hand", "start": 0.5})"));
  game.go_to(0.5);
  EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(0.5))));
  game.go_to(1.5);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 0, 8})));
  EXPECT_THAT(game.told({Boundary::impact}), ElementsAre("1.3 impact c"));
}

TEST(RootMotions, InPlaceTakesTheTravelOutAndKeepAddsItUp) {
  for (const auto& [rule, travel] : {std::pair{"inPlace", 0.0}, {"keep", 3.0}}) {
    Playground game;
    game.perform(action_from(fmt::format(
        R"("steps": [{{"id": "s", "clip": "Stride", "repeat": 2, "rootMotion": "{}"}}])", rule)));
    game.go_to(1.5);
    EXPECT_THAT(game.hand(), is_at({0, 1, 1 + travel})) << rule;
    EXPECT_THAT(dvec3(game.pose_of(game.hero)[3][3]), is_at({0, 1, 1 + travel})) << rule;
  }
}

TEST(LentPoses, CuesKeepTheirTimingAndFindTheirAnchorsInTheGamesRig) {
  Playground game({}, {.place = {{5, 0, 0}}, .scale = 2.0F});
  GameRig rig;
  ASSERT_EQ(game.lend_pose(game.hero, rig.with_hand_at({0, 1, 0})), Status::ok);
  game.perform(swing_with(R"({"id": "p", "effect": "lamp", "anchor": "hand"},
      {"id": "q", "effect": "lamp", "anchor": "hand", "placement": "world", "start": 0.1})"));
  game.advance(0);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({5, 2, 0})));

  game.lend_pose(game.hero, rig.with_hand_at({0, 1, 4}));
  rig.with_hand_at({9, 9, 9});  // It was read during the call.
  game.go_to(0.4);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({5, 2, 8}), is_at({5, 2, 2})));
  EXPECT_THAT(game.told({Boundary::marker}), ElementsAre("0.25 marker a"));
  EXPECT_THAT(game.pose_of(game.hero), IsEmpty());
}

TEST(LentPoses, ARigThatChangesShapeIsRefusedUntilItIsTakenBack) {
  Playground game;
  GameRig rig;
  game.lend_pose(game.hero, rig.with_hand_at({0, 1, 0}));
  const EffectHandle lamp = game.spawn(prop("lamp"), {.actor = game.hero, .anchor = "hand"}).handle;

  GameRig renamed{.names = {"shoulder", "claw"}};
  GameRig rehung{.parents = {1, -1}};
  const LentPose shorter{std::span(rig.names).first(1), std::span(rig.parents).first(1),
                         std::span(rig.joints).first(1)};
  for (const LentPose& pose : {renamed.with_hand_at({7, 7, 7}), rehung.with_hand_at({}), shorter}) {
    EXPECT_EQ(game.lend_pose(game.hero, pose), Status::rig_changed);
  }
  game.go_to(0.1);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 1, 0})));

  EXPECT_EQ(game.take_back_rig(game.hero), Status::rig_busy);
  game.cancel(lamp);
  EXPECT_EQ(game.take_back_rig(game.hero), Status::ok);
  EXPECT_EQ(game.lend_pose(game.hero, renamed.with_hand_at({})), Status::ok);
  EXPECT_EQ(game.start(game.hero, swing_with(R"({"id": "c", "effect": "lamp", "anchor": "hand"})"))
                .status,
            Status::unknown_anchor);
}

TEST(LentPoses, AnUnsoundPoseIsRefused) {
  Playground game;
  GameRig rig;
  EXPECT_EQ(game.lend_pose(game.hero, {}), Status::bad_value);
  EXPECT_EQ(game.lend_pose(game.hero, rig.with_hand_at({0, infinity, 0})), Status::not_finite);
  EXPECT_EQ(game.lend_pose(game.hero, rig.with_hand_at({0, 1e30F, 0})), Status::bad_value);
  EXPECT_EQ(game.lend_pose(game.hero, GameRig{.parents = {-1, 2}}.with_hand_at({})),
            Status::bad_value);
  EXPECT_EQ(game.lend_pose(game.hero, GameRig{.names = {"a", nullptr}}.with_hand_at({})),
            Status::bad_value);
  game.perform(swing_with(""));
  EXPECT_EQ(game.lend_pose(game.hero, rig.with_hand_at({})), Status::rig_busy);
}

TEST(LentGround, EffectsAskTheGamesOwn) {
  SlopedGround ground;
  ground.slope = 0.5;
  Playground game({.ground = &ground});
  game.spawn(prop("spell"), {.target = dvec3(0, 5, 10)});
  game.go_to(0.6);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 3, 6})));
}

std::shared_ptr<const Model> sample_model(const Path& file) {
  Report report;
  return load_action_model({.model = data_folder() / file}, report);
}

TEST(SampleModels, AMagesReleaseFallsAtTheSameTimeAndPlaceAtAnyFrameRate) {
  SKIP_WITHOUT_TEST_DATA();
  const auto model = sample_model("characters/kaykit-mage/Mage.glb");
  const auto action = action_from(R"("markers": {"Spellcast_Shoot": {"loose": 0.3}},
      "steps": [{"id": "s", "clip": "Spellcasting", "to": 0.4, "repeat": 3},
                {"id": "t", "clip": "Spellcast_Shoot", "rate": 0.75, "blendIn": 0.15}],
      "cues": [{"id": "c", "effect": "glow", "anchor": "handslot.r", "end": {"marker": "loose"},
                "tail": {"mode": "captured"}}])",
                                  model);
  const dvec3 hand =
      posed_point(*model, "handslot.r", {{find_clip(*model, "Spellcast_Shoot"), 0.3}});
  for (const int fps : {3, 60, 240}) {
    Playground game;
    game.perform(action);
    game.play_to(2, fps);
    EXPECT_THAT(game.told({Boundary::marker, Boundary::cue_end}),
                ElementsAre("1.6 cueEnd c", "1.6 marker loose"));
    EXPECT_THAT(game.lights(), ElementsAre(is_at(hand)));
  }
}

TEST(SampleModels, EveryNodeOfEachIsAnAnchorInItsOwnPlace) {
  SKIP_WITHOUT_TEST_DATA();
  for (const char* file :
       {"gltf/Fox/glTF-Binary/Fox.glb", "gltf/CesiumMan/glTF-Binary/CesiumMan.glb",
        "gltf/InterpolationTest/glTF-Binary/InterpolationTest.glb",
        "characters/quaternius-knight/KnightCharacter.fbx"}) {
    const auto model = sample_model(file);
    const int clip = static_cast<int>(model->clips.size()) - 1;
    const double time = 0.37 * model->clips[clip].duration;
    Playground game;
    game.perform(action_from(R"("steps": [{"id": "s", "rootMotion": "keep", "clip": )" +
                                 JsonValue::of_text(model->clips[clip].name).dump() + "}]",
                             model));
    game.go_to(time);
    ASSERT_GT(node_names(*model).size(), 3U);
    for (const std::string& node : node_names(*model)) {
      const dvec3 wanted = posed_point(*model, node, {{clip, time}});
      EXPECT_THAT(game.place_of(game.hero, node).value().position,
                  is_at(wanted, 1e-4 * (1.0 + glm::length(wanted))))
          << file << " " << node;
    }
  }
}

}  // namespace
}  // namespace cantrip::test
