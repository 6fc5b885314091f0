// An actor's own clock, and who has its rig.
#include "action/playground.hpp"

namespace cantrip::test {
namespace {

TEST(Pauses, OtherActorsAndCuesThatContinueRunOn) {
  const auto action = swing_with(R"({"id": "held", "effect": "flash", "anchor": "hand"},
      {"id": "free", "effect": "flash", "anchor": "hand", "continue": true})");
  Playground game;
  const ActorHandle other = game.add_actor().handle;
  const ActionHandle paused = game.perform(action);
  const ActionHandle running = game.start(other, action).handle;
  game.go_to(0.2);
  game.pause(game.hero);
  game.told();
  game.go_to(0.9);
  EXPECT_EQ(game.time_in(paused), to_ticks(0.2));
  EXPECT_EQ(game.time_in(running), to_ticks(0.9));
  EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(0.2))));
  std::erase_if(game.events, [&](const ActionEvent& event) { return event.actor == other; });
  EXPECT_THAT(game.told(), ElementsAre("0.5 cueEnd free", "0.75 retirement free finished"));

  game.remove(other);
  game.pause(game.hero, false);
  game.go_to(1.2);
  EXPECT_THAT(game.told({Boundary::marker, Boundary::cue_end}),
              ElementsAre("0.95 marker a", "1.2 cueEnd held", "1.2 marker b"));
}

TEST(Pauses, ABurstStandsStillAndDoesNotRepeat) {
  const auto action = swing_with(R"({"id": "c", "effect": "pop", "start": {"marker": "a"}})");
  Playground steady;
  steady.perform(action, {.seed = 1});
  steady.go_to(0.5);

  // It is paused at the very instant of the burst, and again while that flies.
  Playground game;
  game.hear({});
  game.perform(action, {.seed = 1});
  for (const double flown : {0.25, 0.05}) {
    game.advance(to_ticks(flown));
    const std::uint64_t before = game.drawn().fingerprint();
    game.pause(game.hero);
    game.play_to(to_seconds(game.now()) + 5, 10);
    EXPECT_EQ(game.drawn().fingerprint(), before);
    game.pause(game.hero, false);
  }
  game.advance(to_ticks(0.2));
  EXPECT_EQ(game.particles().size(), 20U);
  EXPECT_EQ(game.particle_places(), steady.particle_places());
  EXPECT_THAT(game.told({Boundary::layer_start}), ElementsAre("0.25 layerStart c.bits"));
}

TEST(Pauses, AContinuingEffectLaysItsParticlesOnThePausedBone) {
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "drip", "anchor": "hand", "continue": true})"));
  game.go_to(0.3);
  game.pause(game.hero);
  game.go_to(0.8);
  const std::vector<Particle> drops = game.particles();
  EXPECT_EQ(drops.size(), 80U);
  for (const Particle& drop : drops) {
    EXPECT_THAT(dvec3(drop.position), is_at(swung_hand(std::min(0.8 - drop.age, 0.3)), 1e-3));
  }
}

TEST(HitStops, OneActorIsSlowedForExactlyThatLongWithinAnyStep) {
  Playground game;
  const ActionHandle slowed = game.perform(swing_with(""));
  const ActionHandle other = game.start(game.add_actor().handle, swing_with("")).handle;
  game.go_to(0.2);
  EXPECT_EQ(game.slow(game.hero, 0.25F, to_ticks(0.4)), Status::ok);
  game.go_to(0.9);
  EXPECT_EQ(game.time_in(slowed), to_ticks(0.6));
  EXPECT_EQ(game.time_in(other), to_ticks(0.9));
  EXPECT_THAT(game.hand(), is_at(swung_hand(0.6)));
  EXPECT_THAT(game.told({Boundary::marker}),
              ElementsAre("0.25 marker a", "0.4 marker a", "0.5 marker b", "0.75 marker c",
                          "0.8 marker b"));
}

TEST(HitStops, APauseOutranksOneAndTheActorsOwnRateComesBackAfterIt) {
  Playground game;
  const ActionHandle action = game.perform(swing_with(""));
  game.set_rate(game.hero, 2.0F);
  game.slow(game.hero, 0.5F, to_ticks(0.4));
  game.pause(game.hero);
  game.go_to(0.2);
  game.pause(game.hero, false);
  game.go_to(0.5);
  EXPECT_EQ(game.time_in(action), to_ticks(0.2 * 0.5 + 0.1 * 2));
}

TEST(HitStops, ARateOrALengthOutOfRangeIsRefused) {
  Playground game;
  EXPECT_EQ(game.set_rate(game.hero, -1.0F), Status::bad_value);
  EXPECT_EQ(game.set_rate(game.hero, 101.0F), Status::bad_value);
  EXPECT_EQ(game.slow(game.hero, std::nanf(""), 1), Status::not_finite);
  EXPECT_EQ(game.slow(game.hero, 0.5F, -1), Status::bad_value);
}

TEST(Rigs, OneActionDrivesARigAndReplacingItCancelsIt) {
  const auto action = swing_with(R"({"id": "c", "effect": "glow"})");
  Playground game;
  const ActionHandle first = game.perform(action);
  game.go_to(0.1);
  game.told();
  EXPECT_EQ(game.start(game.hero, action).status, Status::rig_busy);
  EXPECT_EQ(game.replace(game.hero, nullptr).status, Status::bad_value);
  EXPECT_EQ(game.driver_of(game.hero), first);

  const ActionHandle second = game.replace(game.hero, action).handle;
  EXPECT_FALSE(game.holds(first));
  EXPECT_EQ(game.driver_of(game.hero), second);
  game.go_to(0.2);
  EXPECT_THAT(game.told(), ElementsAre("0.1 retirement c replaced", "0.1 retirement replaced",
                                       "0.1 cueStart c", "0.1 stepEnter s#1"));
}

TEST(Rigs, TheLastPoseStaysAndTheRigIsFreeWhileTailsDrainCapturedOrAttached) {
  Playground game;
  const ActionHandle action = game.perform(swing_with(R"(
      {"id": "attached", "effect": "glow", "anchor": "hand"},
      {"id": "captured", "effect": "glow", "anchor": "hand", "tail": {"mode": "captured"}})"));
  game.go_to(1.1);
  EXPECT_TRUE(game.holds(action));
  EXPECT_FALSE(game.driver_of(game.hero));
  EXPECT_THAT(game.hand(), is_at(swung_hand(1)));

  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Lift"}])"));
  game.move(game.hero, {{3, 0, 0}});
  game.go_to(1.4);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({3, 1.3, 1}), is_at(swung_hand(1))));
  game.go_to(1.5);
  EXPECT_FALSE(game.holds(action));
  EXPECT_THAT(game.lights(), IsEmpty());
}

TEST(Rigs, ATailIsCutAtItsSeconds) {
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "drip", "tail": {"seconds": 0.3}})"));
  game.go_to(1.29);
  EXPECT_EQ(game.particles().size(), 71U);
  game.go_to(1.3);
  EXPECT_THAT(game.particles(), IsEmpty());
  EXPECT_THAT(game.told(), Contains("1.3 retirement c finished"));
}

TEST(Rigs, AnActionBlendsInFromThePoseThatTheLastOneLeft) {
  Playground game;
  const ActionHandle first = game.perform(swing_with(""));
  game.go_to(0.8);
  game.cancel(first);
  game.go_to(1);
  EXPECT_THAT(game.hand(), is_at(swung_hand(0.8)));
  game.perform(action_from(R"("steps": [{"id": "s", "hold": 1, "blendIn": 0.4}])"));
  game.go_to(1.2);
  EXPECT_THAT(game.hand(), is_at(swung_hand(0.4)));
}

TEST(Rigs, AnActionThatIsCancelledWhileItWaitsNeverPosesTheRig) {
  Playground game({}, {.model = arm_model()});
  game.cancel(game.perform(action_from(R"("steps": [{"id": "s", "clip": "Swing", "from": 0.5}])"),
                           {.elapsed = -to_ticks(1)}));
  game.go_to(2);
  EXPECT_THAT(game.hand(), is_at(swung_hand(0)));
}

TEST(Rigs, AModelOfAnotherShapeIsRefusedWhileAnythingSitsOnTheOldOne) {
  const auto hop = action_from(R"("steps": [{"id": "s", "clip": "Hop"}])", crate_model());
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "glow", "anchor": "hand"})"));
  game.go_to(1.2);
  EXPECT_EQ(game.start(game.hero, hop).status, Status::rig_changed);
  game.go_to(1.5);
  EXPECT_EQ(game.start(game.hero, hop).status, Status::ok);
}

TEST(Rigs, AnActionThatHasRetiredIsLetGoThoughItsPoseStays) {
  Playground game;
  auto action = swing_with(R"({"id": "c", "effect": "glow"})");
  const std::weak_ptr<const Effect> effect = action->cues[0].effect;
  game.perform(std::move(action));
  game.go_to(2);
  EXPECT_TRUE(effect.expired());
  EXPECT_THAT(game.hand(), is_at(swung_hand(1)));
}

TEST(SoftStops, TheMotionAndTheCuesEndNowAndDrain) {
  Playground game;
  const ActionHandle action = game.perform(swing_with(R"(
      {"id": "now", "effect": "drip"}, {"id": "later", "effect": "flash", "start": 0.6})"));
  game.go_to(0.405);
  game.told();
  EXPECT_EQ(game.stop(action), Status::ok);
  EXPECT_FALSE(game.driver_of(game.hero));
  game.go_to(0.9);
  EXPECT_EQ(game.particles().size(), 41U);
  EXPECT_THAT(game.hand(), is_at(swung_hand(0.405)));
  game.go_to(2);
  EXPECT_THAT(game.told(),
              ElementsAre("0.405 cueEnd now", "0.405 stepExit s#1", "0.405 motionEnd",
                          "1.405 retirement now finished", "1.405 retirement finished"));
}

TEST(SoftStops, WhatHasBeenThrownStillLandsWithAllThatComesOfIt) {
  const auto action = swing_with(R"(
      {"id": "bolt", "effect": "lamp", "placement": "projectile", "start": 0.2, "speed": 8},
      {"id": "hit", "effect": "flash", "placement": "target", "start": {"cue": "bolt"}},
      {"id": "smoke", "effect": "flash", "placement": "target", "start": {"cue": "hit"}})");
  for (const double stop : {0.1, 0.3, 1.3}) {
    Playground game;
    const ActionHandle handle = game.perform(action);
    game.go_to(stop);
    game.stop(handle);
    game.play_to(4, 2);
    const std::vector<std::string> landed{"1.2 cueEnd bolt", "1.7 cueEnd hit", "2.2 cueEnd smoke"};
    EXPECT_EQ(game.told({Boundary::cue_end}), stop > 0.2 ? landed : std::vector<std::string>());
    EXPECT_FALSE(game.holds(handle));
  }
}

}  // namespace
}  // namespace cantrip::test
