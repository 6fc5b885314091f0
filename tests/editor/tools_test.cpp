// A world's tools, keys and reset, as the window works them.

#include "editor/in_sandbox.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;

constexpr std::string_view sandpit_file = R"({"name": "Sandpit", "entities": [
  {"type": "water"},
  {"type": "terrain", "size": 64, "resolution": 32, "base": 10},
  {"type": "dam", "from": [-20, 24], "to": [20, 24], "crest": 13},
  {"type": "tool", "tool": "dig", "rate": 2, "radius": 5},
  {"type": "camera", "pos": [0, 40, -30], "look": [0, 10, 0]},
  {"type": "handheld.page", "title": "Kit", "sections": [{"cells": [
    {"type": "tool", "tool": "dig", "title": "Spade"},
    {"type": "action", "title": "Mend", "reset": true}]}]}
]})";

PointerRay slanting_at(double x, double z) {
  return {{x, 40.0, z - 30.0}, glm::normalize(vec3(0.0F, -1.0F, 1.0F))};
}

/// It has no GPU: the ground is worked on the CPU, and nothing here asks about the water.
class WorldTools : public ::testing::Test {
 protected:
  WorldTools() {
    session.set_performance(false);
    session.before_act = [this](std::string_view what) { workspace.begin_step(std::string(what)); };
  }

  void choose(std::string_view name) {
    const std::vector<WorldOffer> offers = offers_of(scene);
    tools.choose(*std::ranges::find(offers, name, &WorldOffer::name));
    workspace.finish_step();
  }

  void play(double seconds, const PointerRay& ray = {}, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      session.advance(seconds / frames);
      tools.follow(ray);
    }
  }

  void click(const PointerRay& ray) {
    tools.press(ray);
    tools.release(ray);
    workspace.finish_step();
  }

  void tap(std::string_view row) {
    session.operate(std::array{fmt::format(R"({{"t": {}, "handheld": {{"tap": "{}"}}}})",
                                           to_seconds(session.time()), row)});
  }

  std::unique_ptr<Scene> replayed() {
    SceneSetup again = setup;
    again.take = folder.write("dug.take.json", recording.text());
    auto replay = std::make_unique<Scene>(again, report);
    replay->seek(session.time());
    return replay;
  }

  static double height_in(const Scene& in, double x, double z) {
    return in.ground().under({x, 0.0, z}).position.y;
  }

  std::string probe(const std::string& expression) {
    return text_of(scene.scope().query({expression}, report).evaluate());
  }

  test::ScratchFolder folder;
  SceneSetup setup{.what = folder.write("sandpit.scenario.json", sandpit_file).string()};
  Report report;
  Scene scene{setup, report};
  Recording recording{setup, scene};
  Session session{scene, &recording};
  Workspace workspace{session};
  Toast toast;
  ToolControl tools{workspace, toast};
};

TEST_F(WorldTools, ClicksInOneInstantEachActForTheShortestStroke) {
  const double level = height_in(scene, -11, 1);
  choose("tool.dig");
  click(slanting_at(-11, 1));
  click(slanting_at(11, 1));
  choose("tool.dig");
  EXPECT_FALSE(tools.in_hand());
  play(1.0);
  EXPECT_NEAR(level - height_in(scene, -11, 1), 2.0 * 0.15, 0.02);
  EXPECT_NEAR(level - height_in(scene, 11, 1), 2.0 * 0.15, 0.02);
  EXPECT_EQ(probe("water.tool"), "none");
}

TEST_F(WorldTools, AStillPointerAddsNoEventsAndADragInOneFrameLeavesNoGap) {
  const double level = height_in(scene, 0, 1);
  choose("tool.dig");
  play(0.5);
  tools.press(slanting_at(-15, 1));
  const std::size_t events = recording.entries().size();
  play(1.0, slanting_at(-15, 1), 60);
  EXPECT_EQ(recording.entries().size(), events);

  play(0.5, slanting_at(15, 1));
  tools.release();
  play(1.0);
  const std::unique_ptr<Scene> replay = replayed();
  for (int x = -15; x <= 15; x += 2) {
    EXPECT_LT(height_in(scene, x, 1), level - 0.04) << x;
    EXPECT_EQ(height_in(*replay, x, 1), height_in(scene, x, 1)) << x;
  }
}

TEST_F(WorldTools, AStrokeReplacesLaterOnesUntilItIsUndoneAndEndsWhereALoopDoes) {
  const double level = height_in(scene, 11, 1);
  choose("tool.dig");
  play(2.0);
  click(slanting_at(11, 1));

  session.seek(to_ticks(1.0));
  session.set_loop(TimeSpan{to_ticks(0.5), to_ticks(1.55)});
  tools.press(slanting_at(-11, 1));
  play(0.7, slanting_at(-11, 1), 7);
  EXPECT_FALSE(tools.is_acting());
  workspace.finish_step();
  session.seek(to_ticks(5.0));
  EXPECT_NEAR(level - height_in(scene, -11, 1), 2.0 * 0.5, 0.06);
  EXPECT_EQ(height_in(scene, 11, 1), level);

  workspace.undo();
  EXPECT_EQ(height_in(scene, -11, 1), level);
  EXPECT_LT(height_in(scene, 11, 1), level - 0.25);
}

TEST_F(WorldTools, WhatTheHandheldDoesIsInTheTakeAndAResetLetsTheDamGoAgain) {
  const double crest = height_in(scene, 0, 24);
  choose("breach");
  play(60.0);
  const double breached = height_in(scene, 0, 24);
  EXPECT_LT(breached, crest - 1.0);

  session.operate(session.handheld().show(session.time(), true));
  tap("Kit");
  tap("Spade");
  tap("Mend");
  play(1.0);
  EXPECT_EQ(probe("water.breach"), "false");
  const std::unique_ptr<Scene> replay = replayed();
  EXPECT_EQ(height_in(*replay, 0, 24), crest);
  EXPECT_EQ(tool_in_hand(replay->worlds()).value().tool().id, "dig");

  choose("breach");
  play(60.0);
  EXPECT_EQ(height_in(scene, 0, 24), breached);
}

TEST_F(WorldTools, AViewHoldsAtAllTimesButRainOnlyFromThePlayheadOn) {
  play(2.0);
  choose("mode");
  workspace.set(find_parameter(scene.parameters(), "water.rain"), {true});
  workspace.finish_step();
  EXPECT_EQ(probe("water.rain"), "true");
  session.seek(to_ticks(1.0));
  EXPECT_EQ(probe("water.rain"), "false");
  EXPECT_EQ(probe("water.mode"), "depth");
}

TEST_F(WorldTools, TheirKeysAreSavedAndLeaveTheDigitsToStrokesWhileCasting) {
  Keymap keys = keymap_for(scene, {}, report);
  const Chord four{character_key('4')};
  EXPECT_EQ(keys.find(four, {CameraMode::walk})->name, "tool.dig");
  EXPECT_EQ(keys.find(four, {CameraMode::cast})->action, KeyAction::ability);

  keys.rebind(*keys.find(Chord{character_key('R')}, {CameraMode::fly}), four);
  const Path path = folder.write("keys.json", key_file_text(keys.choices()));
  const Keymap loaded = keymap_for(scene, read_key_file(path, report).choices, report);
  EXPECT_EQ(loaded.find(four, {CameraMode::fly})->name, "reset");
  EXPECT_EQ(loaded.find(Chord{character_key('R')}, {CameraMode::fly})->name, "tool.dig");
  EXPECT_THAT(report.warnings, ElementsAre());
}

TEST_F(WorldTools, InTheWindowAStrokeEndsWithWhateverTakesTheUserAway) {
  gpu::Device device{test::validated_options()};
  Sandbox sandbox(session, device, {.renderer = {.quality = Quality::low}}, report);
  sandbox.resize(small_window, 0.5F);
  const auto key = [](Key which) { return input::KeyChange{.key = which, .down = true}; };
  const vec2 middle = 0.5F * vec2(small_window);
  sandbox.handle(key(character_key('4')));

  for (const input::Event& event : std::to_array<input::Event>(
           {input::ButtonChange{input::Button::left, false, middle}, input::FocusLoss{},
            key(Key::tab), key(function_key(6)), key(Key::escape)})) {
    sandbox.handle(input::PointerMove{middle});
    sandbox.handle(input::ButtonChange{input::Button::left, true, middle});
    session.advance(0.5);
    EXPECT_EQ(probe("water.acting"), "true") << event.index();
    sandbox.handle(event);
    session.advance(0.5);
    EXPECT_EQ(probe("water.acting"), "false") << event.index();
    sandbox.handle(input::ButtonChange{input::Button::left, false, middle});
    session.operate(session.handheld().show(session.time(), false));
  }
  EXPECT_EQ(probe("water.tool"), "none");
}

TEST(Pacing, ASolverThatIsSlowerThanRealTimeSlowsTheClockAndNotTheFrames) {
  constexpr double drawing = 0.05;
  Pacer pacer;
  double elapsed = 0.5;
  const auto run_at = [&](double seconds_to_solve_one) {
    for (int frame = 0; frame < 200; ++frame) {
      const double played = pacer.allowed(elapsed);
      pacer.add_frame({elapsed, played, played * seconds_to_solve_one, drawing});
      elapsed = played * seconds_to_solve_one + drawing;
    }
  };
  run_at(4.0);
  EXPECT_NEAR(elapsed, 0.1 + drawing, 1e-3);
  EXPECT_NEAR(pacer.pace(), 0.1 / 4.0 / elapsed, 1e-3);
  run_at(0.2);
  EXPECT_NEAR(pacer.pace(), 1.0, 1e-3);
}

}  // namespace
}  // namespace cantrip
