// When boundaries are told, and in what order.
#include <random>

#include "action/playground.hpp"

namespace cantrip::test {
namespace {

TEST(Timeline, OneStepAcrossThreeMarkersAndALoopSeamFiresEachOnceInOrder) {
  Playground game;
  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Swing", "repeat": 2}])"));
  game.go_to(0.1);
  EXPECT_THAT(game.told(), ElementsAre("0 stepEnter s#1"));
  game.go_to(1.3);
  EXPECT_THAT(game.told(), ElementsAre("0.25 marker a", "0.5 marker b", "0.75 marker c",
                                       "1 stepExit s#1", "1 stepEnter s#2", "1.25 marker a"));
  game.go_to(2.5);
  EXPECT_THAT(game.told(), ElementsAre("1.5 marker b", "1.75 marker c", "2 stepExit s#2",
                                       "2 motionEnd", "2 retirement finished"));
}

TEST(Timeline, ABoundaryAtTheEndOfAStepIsToldInThatStepAndNotAgain) {
  Playground game;
  game.perform(swing_with(""));
  game.advance(to_ticks(0.25) - 1);
  EXPECT_THAT(game.told({Boundary::marker}), IsEmpty());
  game.advance(1);
  EXPECT_THAT(game.told(), ElementsAre("0.25 marker a"));
  game.advance(0);
  game.advance(1);
  EXPECT_THAT(game.told(), IsEmpty());
}

TEST(Timeline, MarkersFollowTheSpanTheRateAndTheHold) {
  Playground game;
  game.perform(action_from(R"("steps": [
      {"id": "s", "clip": "Swing", "from": 0.4, "to": 0.8, "rate": 2, "hold": 0.3},
      {"id": "t", "clip": "Swing", "to": 0.3, "rate": 0.5}])"));
  game.go_to(2);
  EXPECT_THAT(game.told({Boundary::marker, Boundary::step_exit}),
              ElementsAre("0.05 marker b", "0.175 marker c", "0.5 stepExit s#1", "1 marker a",
                          "1.1 stepExit t#1"));
}

TEST(Timeline, TheRecipesMarkersJoinTheModelsAndTakeThePlaceOfTheirNamesakes) {
  Playground game;
  game.perform(action_from(R"("markers": {"Swing": {"b": [0.1, 0.9], "d": 0.6}},
      "steps": [{"id": "s", "clip": "Swing"}])"));
  game.go_to(1);
  EXPECT_THAT(game.told({Boundary::marker}),
              ElementsAre("0.1 marker b", "0.25 marker a", "0.6 marker d", "0.75 marker c",
                          "0.9 marker b"));
}

TEST(Timeline, MarkersAtBothEndsOfALoopAreToldOnceForEachPass) {
  Playground game;
  game.perform(action_from(R"("markers": {"Lift": {"bottom": 0, "top": 1}},
      "steps": [{"id": "s", "clip": "Lift", "repeat": 2}])"));
  game.go_to(2);
  EXPECT_THAT(game.told(),
              ElementsAre("0 marker bottom", "0 stepEnter s#1", "1 stepExit s#1", "1 marker bottom",
                          "1 marker top", "1 stepEnter s#2", "2 stepExit s#2", "2 marker top",
                          "2 motionEnd", "2 retirement finished"));
}

TEST(Timeline, AMarkerOnTheCutBetweenTwoSpansOfAClipIsToldOnce) {
  Playground game;
  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Swing", "to": 0.5},
                                        {"id": "t", "clip": "Swing", "from": 0.5}])"));
  game.go_to(1);
  EXPECT_THAT(game.told({Boundary::marker}),
              ElementsAre("0.25 marker a", "0.5 marker b", "0.75 marker c"));
}

TEST(Timeline, ACueRunsBetweenAStepAMarkerAnOffsetFromOneOrTheEndOfAnother) {
  Playground game;
  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Lift"},
                                        {"id": "t", "clip": "Swing", "rate": 2, "repeat": 2}],
    "cues": [
      {"id": "p", "effect": "lamp", "start": {"step": "t"}, "end": {"marker": "b"}},
      {"id": "q", "effect": "lamp", "start": {"step": "t", "offset": -0.5},
       "end": {"step": "t", "marker": "a", "pass": 2, "offset": 0.025}},
      {"id": "r", "effect": "lamp", "start": {"cue": "p", "offset": 0.1}, "duration": 0.2},
      {"id": "u", "effect": "lamp", "start": 0.1}])"));
  game.go_to(3);
  EXPECT_THAT(game.told({Boundary::cue_start, Boundary::cue_end}),
              ElementsAre("0.1 cueStart u", "0.5 cueStart q", "1 cueStart p", "1.25 cueEnd p",
                          "1.35 cueStart r", "1.55 cueEnd r", "1.65 cueEnd q", "2 cueEnd u"));
}

TEST(Timeline, BoundariesAtOneInstantGoByActorThenByKindThenById) {
  const auto action = action_from(R"("markers": {"Swing": {"y": 0, "x": 0}},
    "steps": [{"id": "s", "clip": "Lift"}, {"id": "t", "clip": "Swing"}],
    "cues": [{"id": "n", "effect": "lamp", "start": 1}, {"id": "m", "effect": "lamp", "start": 1},
             {"id": "ends", "effect": "glow", "duration": 1},
             {"id": "gone", "effect": "glow", "duration": 0.5}])");
  Playground game;
  game.hear({});
  // The later actor takes the place that an earlier one has left, and starts first.
  const ActorHandle first = game.add_actor().handle;
  game.remove(game.hero);
  const ActorHandle second = game.add_actor().handle;
  game.start(second, action);
  game.start(first, action);
  game.go_to(0.9);
  game.told();
  game.go_to(1.1);

  const std::vector<std::string> each{"1 retirement gone finished",
                                      "1 layerStop ends.light",
                                      "1 cueEnd ends",
                                      "1 stepExit s#1",
                                      "1 marker x",
                                      "1 marker y",
                                      "1 cueStart m",
                                      "1 cueStart n",
                                      "1 layerStart m.light",
                                      "1 layerStart n.light",
                                      "1 stepEnter t#1"};
  ASSERT_EQ(game.events.size(), 2 * each.size());
  for (std::size_t index = 0; index < game.events.size(); ++index) {
    EXPECT_EQ(game.events[index].actor, index < each.size() ? first : second);
    EXPECT_EQ(line_of(game.events[index]), each[index % each.size()]);
  }
}

TEST(Timeline, TheMotionEndsLastAndNothingRetiresBeforeItHasStopped) {
  Playground game;
  game.perform(swing_with(R"({"id": "old", "effect": "lamp"},
                             {"id": "new", "effect": "flash", "start": {"at": "end"}})"));
  game.go_to(0.9);
  game.told();
  game.go_to(2);
  EXPECT_THAT(game.told(),
              ElementsAre("1 cueEnd old", "1 retirement old finished", "1 stepExit s#1",
                          "1 cueStart new", "1 motionEnd", "1.5 cueEnd new",
                          "1.75 retirement new finished", "1.75 retirement finished"));
}

TEST(Timeline, ANewLayerGetsNoEarlierTimeAndAStoppingOneGetsItsLastInterval) {
  Playground game;
  game.perform(swing_with(R"({"id": "c", "effect": "drip", "start": 0.3, "end": 0.705})"));
  game.go_to(0.405);
  std::vector<Particle> drops = game.particles();
  ASSERT_EQ(drops.size(), 11U);
  EXPECT_NEAR(drops.front().age, 0.105F, 1e-5F);

  game.go_to(1.2);
  drops = game.particles();
  ASSERT_EQ(drops.size(), 41U);
  EXPECT_NEAR(drops.back().age, 0.5F, 1e-5F);
}

TEST(Timeline, BeatsAreToldOnlyOfLayersThatHaveThemAndOnlyIfTheyAreWanted) {
  for (const bool is_wanted : {false, true}) {
    Playground game;
    game.hear({.layers = false, .beats = is_wanted});
    game.spawn(prop("crackle"));
    game.spawn(prop("pop"));
    game.play_to(2, 30);
    EXPECT_EQ(game.told({Boundary::beat}).size(), is_wanted ? 4U : 0U);
  }
}

/// What two actors tell and then show, under the same orders at the same times, in random steps.
std::pair<std::vector<std::string>, std::uint64_t> busy_scene(
    const std::shared_ptr<const Action>& action, uint script, Ticks longest_step) {
  std::mt19937 orders(script);
  std::mt19937 steps(script);
  Playground game;
  game.hear({});
  const std::array actors{game.hero, game.add_actor({.place = {{3, 0, 0}}}).handle};
  game.on_event = [&](const ActionEvent& event) {
    if (event.kind == Boundary::motion_end) {
      game.start(event.actor, action);
    } else if (event.name == "b") {
      game.slow(actors[1], 0.1F, to_ticks(0.07));
    }
  };
  game.start(actors[0], action);
  game.start(actors[1], action, {.elapsed = to_ticks(0.3)});
  for (int order = 0; order < 8; ++order) {
    const Ticks until = game.now() + static_cast<Ticks>(orders() % ticks_per_second);
    while (game.now() < until) {
      game.advance(std::min(static_cast<Ticks>(steps() % longest_step), until - game.now()));
    }
    const ActorHandle actor = actors[orders() % 2];
    if (const auto kind = orders() % 3; kind == 0) {
      game.pause(actor, orders() % 3 == 0);
    } else if (kind == 1) {
      game.set_rate(actor, 0.37F * static_cast<float>(1 + orders() % 6));
    } else {
      game.stop(game.driver_of(actor));
    }
  }
  std::vector<std::string> lines;
  for (const ActionEvent& event : game.events) {
    const dvec3 place = event.position.value_or(dvec3(0.0));
    lines.push_back(fmt::format("{} {} {} {:.4f} {:.4f}", event.time, event.actor.index,
                                line_of(event), place.x, place.z));
  }
  return {lines, game.drawn().fingerprint()};
}

TEST(Timeline, EventsAndPicturesAreTheSameInStepsOfAnySize) {
  const auto action = action_from(R"(
    "steps": [{"id": "s", "clip": "Swing", "to": 0.6, "rate": 1.7, "repeat": 2, "blendIn": 0.1},
              {"id": "t", "clip": "Lift", "rate": 3, "blendIn": 0.2}],
    "cues": [
      {"id": "a", "effect": "drip", "anchor": "hand", "end": {"step": "t"},
       "tail": {"mode": "captured"}},
      {"id": "b", "effect": "pulse", "anchor": "hand", "start": 0.05, "continue": true},
      {"id": "c", "effect": "glow", "anchor": "hand", "placement": "projectile",
       "start": {"marker": "b"}},
      {"id": "d", "effect": "crackle", "placement": "target", "start": {"cue": "c"}}])");
  for (uint script = 0; script < 12; ++script) {
    const auto whole = busy_scene(action, script, 4 * ticks_per_second);
    EXPECT_GT(whole.first.size(), 30U);
    for (const int fps : {3, 25, 120}) {
      EXPECT_EQ(busy_scene(action, script, 2 * ticks_per_second / fps), whole)
          << "script " << script << " at " << fps;
    }
  }
}

TEST(Timeline, StartingPartWayEqualsPlayingFromTheStart) {
  const auto action = swing_with(R"(
      {"id": "a", "effect": "drip", "anchor": "hand"},
      {"id": "b", "effect": "pop", "anchor": "hand", "placement": "world", "start": 0.2},
      {"id": "c", "effect": "glow", "anchor": "hand", "placement": "projectile", "start": 0.3},
      {"id": "d", "effect": "crackle", "placement": "target", "start": {"cue": "c"}},
      {"id": "e", "effect": "pulse", "start": 0.05})");
  for (const double elapsed : {0.01, 0.41, 0.93, 1.21}) {
    // With a rig at rest, whose past is not what the action's cues are to see.
    Playground whole({}, {.model = action->shown_model});
    Playground joined({}, {.model = action->shown_model});
    whole.hear({});
    joined.hear({});
    whole.perform(action, {.seed = 5});
    whole.go_to(elapsed);
    whole.told();
    joined.go_to(elapsed);
    joined.perform(action, {.elapsed = to_ticks(elapsed), .seed = 5});
    joined.advance(0);
    EXPECT_EQ(joined.drawn().fingerprint(), whole.drawn().fingerprint()) << elapsed;
    EXPECT_GT(joined.list.counts.particles, 0U);
    whole.play_to(3, 10);
    joined.play_to(3, 10);
    EXPECT_EQ(joined.told(), whole.told()) << elapsed;
  }
}

TEST(Timeline, AnActionThatIsStartedBeforeItsBeginningWaits) {
  Playground game({}, {.model = arm_model()});
  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Swing", "from": 0.5}])"),
               {.elapsed = -to_ticks(1)});
  game.go_to(0.9);
  EXPECT_THAT(game.told(), IsEmpty());
  EXPECT_THAT(game.hand(), is_at(swung_hand(0)));
  game.go_to(1.1);
  EXPECT_THAT(game.told(), ElementsAre("1 marker b", "1 stepEnter s#1"));
  EXPECT_THAT(game.hand(), is_at(swung_hand(0.6)));
}

TEST(LongSteps, CatchingUpTellsEveryMarkerButOnlyTheLastRoundsOfALoop) {
  Playground game;
  game.hear({});
  game.perform(action_from(R"("steps": [{"id": "s", "clip": "Swing", "repeat": 100}])"));
  game.spawn(prop("pulse"));
  game.go_to(1e8);
  EXPECT_EQ(game.now(), to_ticks(1e8));
  EXPECT_EQ(std::ranges::count(game.events, Boundary::marker, &ActionEvent::kind), 300);
  // The round that it was in, and the five of the last two seconds.
  EXPECT_EQ(game.told({Boundary::layer_start}).size(), 6U);
}

TEST(LongSteps, ClampingTakesTheLongestAndDropsTheRest) {
  Playground game({.longest_step = to_ticks(0.3), .long_step = LongStep::clamp});
  game.perform(swing_with(""));
  EXPECT_EQ(game.advance(std::numeric_limits<Ticks>::max()), Status::ok);
  EXPECT_EQ(game.now(), to_ticks(0.3));
  EXPECT_THAT(game.told({Boundary::marker}), ElementsAre("0.25 marker a"));
}

TEST(LongSteps, RefusingChangesNothing) {
  Playground game({.longest_step = to_ticks(0.3), .long_step = LongStep::refuse});
  game.perform(swing_with(""));
  EXPECT_EQ(game.advance(to_ticks(0.3) + 1), Status::step_too_long);
  EXPECT_EQ(game.now(), 0);
  EXPECT_THAT(game.told(), IsEmpty());
  EXPECT_EQ(game.advance(to_ticks(0.3)), Status::ok);
}

TEST(LongSteps, TheClockRunsExactlyToItsLastTimeAndNeitherFurtherNorBack) {
  Playground game;
  EXPECT_EQ(game.advance(-1), Status::bad_value);
  EXPECT_EQ(game.advance(last_scheduled_time + 1), Status::bad_value);
  EXPECT_EQ(game.advance(last_scheduled_time - to_ticks(0.25)), Status::ok);
  game.perform(swing_with(""));
  game.advance(to_ticks(0.25));
  ASSERT_EQ(game.events.size(), 2U);
  EXPECT_EQ(game.events.back().time, last_scheduled_time);
  EXPECT_EQ(game.advance(1), Status::bad_value);
}

}  // namespace
}  // namespace cantrip::test
