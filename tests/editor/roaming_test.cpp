// Flying, walking, the gamepad and the handheld.

#include <SDL.h>

#include "editor/in_sandbox.hpp"
#include "platform/gamepads.hpp"
#include "scenario/scope.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/measures.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view meadow_file = R"({"name": "Meadow", "entities": [
  {"type": "stage"},
  {"type": "camera", "pos": [0, 6, -20], "look": [0, 6, 0], "speed": 10},
  {"type": "view", "name": "far", "pos": [90, 8, 60], "look": [100, 0, 60]},
  {"type": "hud.toast", "text": "Mind the step", "delay": 500}
]})";

dvec3 eye_at(Scene& scene, Ticks time) {
  scene.seek(time);
  return scene.camera().camera().placement.position;
}

/// A session with no window and no GPU.
class Roaming : public ::testing::Test {
 protected:
  void play(const Helm& helm, int frames, double seconds = 1.0 / 60.0) {
    for (int count = 0; count < frames; ++count) {
      session.steer(helm, seconds);
      session.advance(seconds);
      replays += session.needs_replay() ? 1 : 0;
      workspace.finish_step();
    }
  }

  dvec3 eye() {
    session.evaluate(frame);
    return frame.settings.camera.placement.position;
  }

  dvec3 replayed_eye() {
    SceneSetup again = setup;
    again.take = folder.write("walk.take.json", recording.text());
    Scene replay(again, report);
    return eye_at(replay, session.time());
  }

  test::ScratchFolder folder;
  SceneSetup setup{.what = folder.write("meadow.scenario.json", meadow_file).string(),
                   .sets = {{"stage.kind", "uneven"}}};
  Report report;
  Scene scene{setup, report};
  Recording recording{setup, scene};
  Session session{scene, &recording};
  Workspace workspace{session};
  Frame frame;
  int replays = 0;
};

TEST_F(Roaming, ARecordedWalkReplaysToTheSamePlaceAndDoesNotFloodTheTake) {
  play({.wish = {0, 0, 1}}, 20);
  session.set_mode(CameraMode::walk);
  play({.wish = {1, 0, 1}, .runs = true, .turn = {0.1F, -0.02F}}, 480, 1.0 / 480.0);
  EXPECT_LT(recording.entries().size(), 70);
  play({.wish = {0, 0, 1}, .jumps = true}, 1);
  play({.wish = {0, 0, 1}}, 70);

  const dvec3 before_the_pause = eye();
  const std::size_t events = recording.entries().size();
  session.set_paused(true);
  play({.wish = {-1, 0, 0}}, 30);
  EXPECT_GT(glm::distance(eye(), before_the_pause), 1.0);
  EXPECT_EQ(recording.entries().size(), events + 1);
  session.set_paused(false);
  play({.wish = {0, 0, -1}}, 30);

  EXPECT_EQ(eye(), replayed_eye());
  EXPECT_EQ(replays, 0);
}

TEST_F(Roaming, SteeringEarlierInAPerformanceReplacesTheCameraFromThereOn) {
  play({.wish = {0, 0, 1}, .turn = {1.0F, 0.0F}}, 60);
  session.seek(to_ticks(0.25));
  play({.wish = {1, 0, 0}}, 60);
  EXPECT_EQ(replays, 1);
  EXPECT_EQ(eye(), replayed_eye());
  EXPECT_LT(recording.end(), to_ticks(0.3));
}

TEST_F(Roaming, OutsideAPerformanceTheCameraIsTheViewersOwnThroughEditsSeeksAndLoops) {
  session.set_performance(false);
  const std::uint64_t take = recording.revision();
  const dvec3 start = eye();
  play({.wish = {0, 0, 1}}, 60);
  play({}, 120);
  EXPECT_NEAR(eye().z - start.z, 10.0, 0.1) << "a second at the camera's speed";
  EXPECT_EQ(replays, 0);

  const dvec3 flown = eye();
  const Parameter& vignette = find_parameter(scene.parameters(), "post.vignette");
  workspace.set(vignette, {0.1F, {}});
  workspace.finish_step();
  EXPECT_LT(glm::distance(eye(), flown), 1e-3);
  session.seek(to_ticks(0.2));
  EXPECT_LT(glm::distance(eye(), flown), 1e-3);

  session.set_loop(TimeSpan{0, to_ticks(0.4)});
  play({.wish = {0, 1, 0}}, 60);
  play({}, 120);
  EXPECT_LT(glm::distance(eye(), flown + dvec3(0.0, 10.0, 0.0)), 0.1);
  session.set_loop(std::nullopt);
  play({.wish = {0, -1, 0}}, 60);
  play({}, 120);
  EXPECT_LT(glm::distance(eye(), flown), 0.1);
  EXPECT_EQ(recording.revision(), take);
}

TEST_F(Roaming, CastingBringsAFarCasterToWhereTheViewerLooksAndLeavesANearOne) {
  session.set_performance(false);
  session.go_to_view("far");
  session.set_mode(CameraMode::cast);
  const dvec3 place = scene.standing_place();
  EXPECT_LT(glm::distance(from_above(place), dvec2(100.0, 60.0)), 3.0);

  const dvec3 orbiting = eye();
  workspace.edit("Nothing", [](Work& /*work*/) {});
  EXPECT_LT(glm::distance(eye(), orbiting), 1e-3);

  session.set_mode(CameraMode::fly);
  play({.wish = {1, 0, 0}}, 30);
  session.set_mode(CameraMode::cast);
  EXPECT_EQ(scene.standing_place(), place);
  EXPECT_THAT(test::names_of(test::steps_of_take(recording.text())),
              ElementsAre("set stage.kind", "caster"));
}

TEST_F(Roaming, WhatTheHandheldDoesOutsideAPerformanceOutlivesAReplay) {
  session.set_performance(false);
  play({}, 10);
  const auto tap = [&](std::string title) {
    session.operate(std::array{write_handheld_event(
        session.time(), {.kind = HandheldEvent::Kind::tap, .row = {std::move(title)}})});
  };
  session.operate(session.handheld().show(session.time(), true));
  tap("View");
  tap("far");
  workspace.edit("Nothing", [](Work& /*work*/) {});
  session.seek(0);
  play({}, 1);
  EXPECT_EQ(eye(), dvec3(90.0, 8.0, 60.0));
  EXPECT_TRUE(session.handheld().is_shown(session.time()));
  EXPECT_NO_THROW(tap("far")) << "it is still on that page";
  EXPECT_EQ(recording.end(), 0);
}

TEST_F(Roaming, AViewFromTheCommandLineIsWhereAFlightStarts) {
  setup.view = "far";
  Scene viewed(setup, report);
  Session own(viewed);
  Workspace work(own);
  EXPECT_EQ(eye_at(viewed, 0), dvec3(90.0, 8.0, 60.0));
  for (int step = 0; step < 30; ++step) {
    own.steer({.wish = {0, step < 10 ? 1 : 0, 0}}, 0.1);
    own.advance(0.1);
    work.finish_step();
  }
  const dvec3 flown = eye_at(viewed, own.time());
  EXPECT_LT(glm::distance(from_above(flown), dvec2(90.0, 60.0)), 1e-3);
  EXPECT_NEAR(flown.y, 18.0, 1.0);
}

TEST_F(InSandbox, ADroppedModelIsPlantedAsOneStepAndABadOneChangesNothing) {
  const auto drop = [&](std::string_view name, std::string_view text) {
    sandbox.handle(input::Drop{folder.write(std::string(name), text).string()});
  };
  const auto stat = [&](std::string_view name) {
    return number_of(scene.scope().find_stat(name)->read());
  };
  const auto wait_for_toast = [&](std::string_view words) {
    for (int frame = 0; frame < 6000 && sandbox.toast().message().find(words) == std::string::npos;
         ++frame) {
      step(0.001);
      SDL_Delay(10);
    }
    step(0.001);
  };
  drop("yard.scenario.json", R"({"entities": [{"type": "stage"}, {"type": "drop", "count": 9},
      {"type": "imposterAtlas", "grid": 2, "cell": 16}, {"type": "camera", "pos": [0, 2, 0], "look": [0, 2, 9]}]})");
  drop("{0}.glb", "not a model");
  wait_for_toast("{0}.glb: ");
  EXPECT_THAT(sandbox.toast().message(), HasSubstr("{0}.glb: "));
  EXPECT_FALSE(sandbox.studio().scenario_files.is_unsaved());

  drop("shard.obj", "v 0 0 0\nv 1 0 0\nv 0 2 1\nf 1 2 3\n");
  wait_for_toast("Added shard.obj");
  EXPECT_EQ(stat("stage.instances"), 9.0 + 2.0);
  EXPECT_EQ(stat("stage.baking"), 0.0);
  const std::vector<SceneEvent> events = scene.events_between(0, session.time());
  EXPECT_EQ(std::ranges::count(events, "baked", &SceneEvent::name), 1);
  tap(character_key('Z'), true);
  EXPECT_EQ(stat("stage.instances"), 0.0);
}

class InAWorld : public InSandbox {
 protected:
  InAWorld() {
    sandbox.handle(input::Drop{folder.write("meadow.scenario.json", meadow_file).string()});
  }

  void hold(Key key, bool down) { sandbox.handle(input::KeyChange{.key = key, .down = down}); }
  void press(input::PadButton button) {
    sandbox.handle(input::PadChange{button, true});
    sandbox.handle(input::PadChange{button, false});
  }

  Viewer viewer() const { return scene.camera().viewer(); }
  bool is_phone_out() { return scene.handheld().is_shown(session.time()); }
};

TEST_F(InAWorld, EachModeHasItsOwnKeysAndTheMouseIsCapturedOnlyOnFoot) {
  step(0.1);
  EXPECT_THAT(sandbox.toast().message(), HasSubstr("W A S D to fly"));
  type("j");
  EXPECT_THAT(steps(), IsEmpty()) << "abilities are for casting";
  sandbox.handle(input::Wheel{2.0F});
  hold(Key::space, true);
  hold(Key::shift, true);
  step(0.5);
  step(0.5);
  EXPECT_EQ(sandbox.toast().message(), "Mind the step");
  EXPECT_NEAR(viewer().velocity.y, 10.0 * 1.25 * 1.25 * 4.0, 0.5);
  EXPECT_NEAR(scene.measures().fps, 2.0, 1e-6);
  hold(Key::space, false);
  hold(Key::shift, false);
  drag(input::Button::left, far_floor, far_floor + vec2(small_window.y / 3.0F, 0.0F));
  step(0.1);
  EXPECT_NEAR(glm::degrees(viewer().yaw), -30.0F, 0.1F);
  EXPECT_FALSE(sandbox.has_captured_mouse());

  tap(function_key(6));
  drag(input::Button::left, far_floor, far_floor);
  ASSERT_TRUE(sandbox.has_captured_mouse());
  sandbox.handle(input::MouseTurn{{0.0F, -100.0F}});
  tap(Key::space);
  step(0.1);
  EXPECT_NEAR(glm::degrees(viewer().pitch), 11.0F, 0.1F);
  EXPECT_FALSE(viewer().is_grounded);
  drag(input::Button::left, far_floor, far_floor);
  type("e");
  EXPECT_EQ(std::ranges::count(recording.entries(), "use", &Recording::Entry::kind), 4);
  tap(Key::escape);
  EXPECT_FALSE(sandbox.has_captured_mouse());

  tap(function_key(7));
  type("j");
  EXPECT_EQ(steps().back().what, "arm flare");
  tap(function_key(5));
  EXPECT_EQ(steps().back().what, "disarm");
}

TEST_F(InAWorld, AGamepadWalksAndTheHandheldIsSharpAndGivesTheMouseBack) {
  press(input::PadButton::select);
  ASSERT_EQ(session.mode(), CameraMode::walk);
  sandbox.handle(input::PadSticks{.left = {0.0F, 0.5F}, .right = {1.0F, 0.0F}});
  step(0.5);
  EXPECT_NEAR(glm::length(viewer().velocity), 0.5F * Mobility().walk_speed, 0.05F);
  EXPECT_NEAR(glm::degrees(viewer().yaw), -85.0F, 0.1F);
  sandbox.handle(input::PadPlug{"Pad", false});
  step(0.5);
  step(0.5);
  EXPECT_EQ(viewer().velocity, vec3(0.0F));
  ASSERT_LT(sandbox.studio().viewport.scale(), 1.0F);

  drag(input::Button::left, far_floor, far_floor);
  press(input::PadButton::north);
  step(0.5);
  EXPECT_TRUE(is_phone_out());
  EXPECT_FALSE(sandbox.has_captured_mouse());
  EXPECT_EQ(sandbox.studio().viewport.scale(), 1.0F);
  tap(Key::tab);
  EXPECT_FALSE(is_phone_out());
  EXPECT_TRUE(sandbox.has_captured_mouse());

  // As when the handheld has asked for another GPU.
  graph.clear();
  sandbox.leave_device();
  sandbox.use_device(device);

  tap(function_key(2));
  step(0.1);
  EXPECT_TRUE(sandbox.studio().is_editing && sandbox.studio().is_on_scenario());
  tap(Key::tab);
  EXPECT_FALSE(sandbox.studio().is_editing || is_phone_out());
}

/// What a virtual gamepad has done since the last call.
std::vector<input::Event> pad_events(Gamepads& pads) {
  std::vector<input::Event> events;
  for (SDL_Event raw; SDL_PollEvent(&raw) != 0;) {
    if (std::optional<input::Event> event = pads.read(raw)) {
      events.push_back(std::move(*event));
    }
  }
  return events;
}

TEST(Gamepads, OneThatIsPluggedInLaterIsReadPastItsDeadZone) {
  Gamepads pads;
  pad_events(pads);
  const int index = SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
  ASSERT_GE(index, 0) << SDL_GetError();
  SDL_Joystick* stick = SDL_JoystickOpen(index);
  EXPECT_TRUE(std::get<input::PadPlug>(pad_events(pads).at(0)).is_in);

  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -SDL_JOYSTICK_AXIS_MAX / 10);
  EXPECT_THAT(pad_events(pads), IsEmpty());
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -SDL_JOYSTICK_AXIS_MAX / 2);
  const vec2 left = std::get<input::PadSticks>(pad_events(pads).at(0)).left;
  EXPECT_NEAR(left.y, (0.5F - stick_dead_zone) / (1.0F - stick_dead_zone), 1e-3F);
  SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
  EXPECT_EQ(std::get<input::PadChange>(pad_events(pads).at(0)).button, input::PadButton::north);

  SDL_JoystickClose(stick);
  SDL_JoystickDetachVirtual(index);
  const std::vector<input::Event> last = pad_events(pads);
  ASSERT_FALSE(last.empty());
  EXPECT_FALSE(std::get<input::PadPlug>(last.back()).is_in);
}

}  // namespace
}  // namespace cantrip
