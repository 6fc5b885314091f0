// Calls from inside the listener, stale handles and limits.
#include "action/playground.hpp"

namespace cantrip::test {
namespace {

using CallbackDeed = std::function<void(Playground& game, const ActionEvent& event)>;

/// What is told from marker b on, if the listener does a deed there. A cue is playing by then, and
/// another is to start at that same instant.
std::vector<std::string> told_after(const CallbackDeed& deed) {
  Playground game;
  game.perform(swing_with(R"({"id": "p", "effect": "lamp"},
                             {"id": "q", "effect": "lamp", "start": {"marker": "b"}})"));
  bool is_done = false;
  game.on_event = [&](const ActionEvent& event) {
    if (event.name == "b" && !std::exchange(is_done, true)) {
      game.told();
      deed(game, event);
    }
  };
  game.go_to(0.8);
  return game.told();
}

TEST(Callbacks, CancellingEndsTheActionAtThatInstant) {
  EXPECT_THAT(told_after([](Playground& game, auto& event) { game.cancel(event.action); }),
              ElementsAre("0.5 retirement p cancelled", "0.5 retirement cancelled"));
}

TEST(Callbacks, CancellingACueLeavesTheRest) {
  EXPECT_THAT(told_after([](Playground& game, auto& event) {
                game.cancel(game.effect_of(event.action, "p"));
              }),
              ElementsAre("0.5 retirement p cancelled", "0.5 cueStart q", "0.75 marker c"));
}

TEST(Callbacks, StoppingEndsItSoftlyAtThatInstant) {
  EXPECT_THAT(told_after([](Playground& game, auto& event) { game.stop(event.action); }),
              ElementsAre("0.5 cueEnd p", "0.5 retirement p finished", "0.5 stepExit s#1",
                          "0.5 motionEnd", "0.5 retirement finished"));
}

TEST(Callbacks, AReplacementGetsOnlyTheRestOfTheStep) {
  EXPECT_THAT(
      told_after([](Playground& game, auto& event) { game.replace(event.actor, swing_with("")); }),
      ElementsAre("0.5 retirement p replaced", "0.5 retirement replaced", "0.5 stepEnter s#1",
                  "0.75 marker a"));
}

TEST(Callbacks, ResettingAndRemovingRetireAllWithTheirReasons) {
  EXPECT_THAT(told_after([](Playground& game, auto&) { game.reset(); }),
              ElementsAre("0.5 retirement p reset", "0.5 retirement reset"));
  EXPECT_THAT(told_after([](Playground& game, auto& event) { game.remove(event.actor); }),
              ElementsAre("0.5 retirement p removed", "0.5 retirement removed"));
}

TEST(Callbacks, DisposingTellsNothingMoreAndRefusesEveryLaterCall) {
  const auto dispose = [](Playground& game, const ActionEvent& event) {
    game.dispose();
    EXPECT_EQ(game.cancel(event.action), Status::disposed);
    EXPECT_EQ(game.add_actor().status, Status::disposed);
    EXPECT_EQ(game.spawn(prop("lamp")).status, Status::disposed);
    EXPECT_EQ(game.advance(1), Status::disposed);
    EXPECT_THAT(game.lights(), IsEmpty());
  };
  EXPECT_THAT(told_after(dispose), IsEmpty());
}

TEST(Callbacks, APauseOrAHitStopHoldsFromThatInstant) {
  EXPECT_THAT(told_after([](Playground& game, auto& event) { game.pause(event.actor); }),
              ElementsAre("0.5 cueStart q"));
  EXPECT_THAT(told_after([](Playground& game, auto& event) {
                game.slow(event.actor, 0.0F, to_ticks(0.03));
              }),
              ElementsAre("0.5 cueStart q", "0.78 marker c"));
}

TEST(Callbacks, ASpawnStartsAtThatInstant) {
  EXPECT_THAT(
      told_after([](Playground& game, auto&) { game.spawn(prop("pop")); }),
      ElementsAre("0.5 cueStart q", "0.5 cueStart effect", "0.6 cueEnd effect", "0.75 marker c"));
}

TEST(Callbacks, TheClockAndThePoseAreThoseOfTheEventAndTheClockCannotBeMoved) {
  const auto ask = [](Playground& game, const ActionEvent& event) {
    EXPECT_EQ(game.now(), event.time);
    EXPECT_THAT(game.hand(), is_at(swung_hand(0.5)));
    EXPECT_EQ(game.advance(1), Status::in_callback);
    EXPECT_EQ(game.rewind(0), Status::in_callback);
  };
  EXPECT_THAT(told_after(ask), ElementsAre("0.5 cueStart q", "0.75 marker c"));
}

TEST(Callbacks, AskingForBeatsLosesNoLayersBoundaryOfThatInstant) {
  Playground game;
  game.hear({.layers = true, .beats = false});
  game.on_event = [&](const ActionEvent&) { game.hear({}); };
  game.spawn(prop("lamp"));
  game.go_to(1);
  EXPECT_THAT(game.told(), ElementsAre("0 cueStart effect", "0 layerStart effect.light"));
}

TEST(Callbacks, TheListenerMayDestroyTheScheduler) {
  auto scheduler = std::make_unique<Scheduler>();
  auto action = swing_with(R"({"id": "p", "effect": "lamp"})");
  const std::weak_ptr<const Action> watched = action;
  scheduler->start(scheduler->add_actor().handle, std::move(action));
  int events = 0;
  scheduler->listen([&](const ActionEvent&) {
    scheduler.reset();
    ++events;
  });
  EXPECT_EQ(scheduler->advance(ticks_per_second), Status::ok);
  EXPECT_EQ(events, 1);
  EXPECT_TRUE(watched.expired());
}

TEST(Callbacks, TheStepIsFinishedBeforeTheFirstExceptionIsThrownOn) {
  Playground game;
  game.perform(swing_with(""));
  game.on_event = [](const ActionEvent& event) {
    if (event.kind == Boundary::marker) {
      throw std::runtime_error(event.name);
    }
  };
  EXPECT_THAT([&] { game.advance(to_ticks(0.6)); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("a")));
  EXPECT_EQ(game.now(), to_ticks(0.6));
  game.on_event = nullptr;
  game.go_to(0.8);
  EXPECT_THAT(game.told({Boundary::marker}),
              ElementsAre("0.25 marker a", "0.5 marker b", "0.75 marker c"));
}

TEST(Callbacks, AfterAHostThrowsWhatWasMissedIsToldAndTimeDoesNotGoBack) {
  struct FailingGround final : Ground {
    bool fails = true;
    GroundPoint under(dvec3 point) const override {
      return fails ? throw std::runtime_error("no ground") : GroundPoint{{point.x, 0, point.z}};
    }
  } ground;
  Playground game({.ground = &ground});
  game.hear({.layers = false});
  game.perform(swing_with(R"({"id": "p", "effect": "crackle", "start": 0.3})"));
  EXPECT_THROW(game.advance(to_ticks(0.6)), std::runtime_error);
  ground.fails = false;
  game.go_to(0.8);
  EXPECT_THAT(game.told({Boundary::marker}),
              ElementsAre("0.25 marker a", "0.6 marker b", "0.75 marker c"));
}

TEST(Callbacks, AListenerThatAnswersEachStartWithAnotherIsStopped) {
  const auto action = swing_with("");
  Playground game({.max_effects = 50});
  Status last = Status::ok;
  game.on_event = [&](const ActionEvent& event) {
    if (event.kind == Boundary::step_enter) {
      last = game.replace(event.actor, action).status;
    }
  };
  game.perform(action);
  game.go_to(0.1);
  EXPECT_EQ(last, Status::full);
  EXPECT_EQ(game.told({Boundary::step_enter}).size(), 51U);
}

TEST(StaleHandles, TheyDoNothingToWhatHasTakenTheirPlaces) {
  const auto action = swing_with(R"({"id": "p", "effect": "lamp", "anchor": "hand"})");
  Playground game;
  const ActorHandle actor = game.hero;
  const ActionHandle old = game.perform(action, {.outcomes = Outcomes::host});
  game.go_to(0.1);
  const EffectHandle effect = game.effect_of(old, "p");
  game.remove(actor);
  game.hero = game.add_actor().handle;
  const ActionHandle fresh = game.perform(action, {.outcomes = Outcomes::host});
  game.go_to(0.2);
  game.told();
  ASSERT_EQ(game.hero.index, actor.index);
  ASSERT_EQ(fresh.index, old.index);
  ASSERT_EQ(game.effect_of(fresh, "p").index, effect.index);

  GameRig rig;
  const Placement far{{9, 9, 9}};
  const std::array statuses{game.remove(actor),
                            game.move(actor, far),
                            game.teleport(actor, far),
                            game.pause(actor),
                            game.set_rate(actor, 0.0F),
                            game.slow(actor, 0.0F, ticks_per_second),
                            game.lend_pose(actor, rig.with_hand_at({})),
                            game.take_back_rig(actor),
                            game.start(actor, action).status,
                            game.replace(actor, action).status,
                            game.spawn(prop("lamp"), {.actor = actor}).status,
                            game.draw_model(actor, game.list),
                            game.stop(old),
                            game.cancel(old),
                            game.request_impact(old, {}),
                            game.supply_beam(old, {}),
                            game.move(effect, far),
                            game.teleport(effect, far),
                            game.set_param(effect, "ahead", 1.0F),
                            game.stop(effect),
                            game.cancel(effect),
                            game.revise(effect, {}),
                            game.cancel(EffectHandle{}),
                            game.cancel(ActionHandle{99, 1})};
  EXPECT_THAT(statuses, testing::Each(Status::stale_handle));
  EXPECT_FALSE(game.time_in(old) || game.place_of(effect) || game.place_of(actor) ||
               game.times_of(effect) || game.driver_of(actor) || game.effect_of(old, "p"));

  game.go_to(0.4);
  EXPECT_THAT(game.told(), ElementsAre("0.35 marker a"));
  EXPECT_THAT(game.lights(), ElementsAre(is_at(swung_hand(0.3))));
}

TEST(SchedulerLimits, WhatDoesNotFitIsRefusedOrToldAsFull) {
  const auto action =
      swing_with(R"({"id": "p", "effect": "lamp"}, {"id": "q", "effect": "lamp", "start": 0.1})");
  Playground game({.max_actors = 1, .max_effects = 1});
  EXPECT_EQ(game.add_actor().status, Status::full);
  EXPECT_EQ(game.spawn(prop("lamp")).status, Status::full);
  game.perform(action);
  EXPECT_EQ(game.replace(game.hero, action).status, Status::ok);
  game.go_to(0.2);
  EXPECT_THAT(game.told(), Contains("0.1 retirement q full"));
  EXPECT_EQ(game.counts().effects, 1U);
}

TEST(SchedulerLimits, AFrameIsHeldToItsParticlesAndLights) {
  Playground game;
  for (int index = 0; index < 4; ++index) {
    game.spawn(prop("drip"));
    game.spawn(prop("lamp"));
  }
  game.go_to(1);
  game.draw(game.list, {.max_particles = 100, .max_lights = 3});
  EXPECT_THAT(game.list.counts.particles, testing::AllOf(testing::Le(100U), testing::Gt(90U)));
  EXPECT_EQ(game.list.counts.particles + game.list.counts.dropped, 400U);
  EXPECT_EQ(game.list.all<PointLight>().size(), 3U);
}

}  // namespace
}  // namespace cantrip::test
