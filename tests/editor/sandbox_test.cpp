#include <ranges>

#include "bench/allocations.hpp"
#include "capture/offscreen.hpp"
#include "editor/in_sandbox.hpp"

namespace cantrip {
namespace {

TEST_F(InSandbox, EventsBetweenTwoFramesAllTakeEffectInOrder) {
  type("j");
  tap(Key::escape);
  type("j");
  drag(input::Button::right, far_floor, far_floor);
  cast_at(far_floor);
  cast_at(far_floor);  // Refused, as it is cooling down.
  edit("flare.power", "75");
  edit("flare.power", "900");  // Refused, as it is out of range.
  edit("flare.power", "lots");

  EXPECT_THAT(test::names_of(steps()),
              ::testing::ElementsAre("arm flare", "disarm", "arm flare", "disarm", "arm flare",
                                     "cast flare", "arm flare", "set flare.power"));
  EXPECT_EQ(value_of("flare.power"), Value(75.0F));
  EXPECT_FALSE(session.is_paused()) << "the p that was typed in the search box is only text";
}

TEST_F(InSandbox, ACastLandsUnderThePointerAndOrbitingKeepsItArmed) {
  const float yaw = scene.orbit().yaw;
  type("j");
  drag(input::Button::right, far_floor, far_floor + vec2(40.0F, 0.0F));
  step(0.02);
  const float early_turn = yaw - scene.orbit().yaw;
  step(0.5);
  step(0.5);
  EXPECT_GT(early_turn, 0.0F);
  EXPECT_GT(yaw - scene.orbit().yaw, 2.0F * early_turn);

  const vec2 pointer{260.0F, 130.0F};
  drag(input::Button::left, pointer, pointer);
  ASSERT_EQ(steps().back().what, "cast flare");
  const JsonDocument place(steps().back().detail, "", report);
  const std::vector<double> at = *place.root().numbers(2);
  Frame frame;
  session.evaluate(frame);
  const Camera& camera = frame.settings.camera;
  const vec3 seen = glm::inverse(camera.placement.rotation) *
                    vec3(dvec3(at[0], 0.0, at[1]) - camera.placement.position);
  const float focal_length = small_window.y * 0.5F / std::tan(camera.vertical_fov * 0.5F);
  const vec2 pixel = vec2(small_window) * 0.5F + vec2(seen.x, -seen.y) / -seen.z * focal_length;
  EXPECT_LT(glm::distance(pixel, pointer), 0.1F);
}

TEST_F(InSandbox, APausedPictureSharpensToWhatTheTakeReplays) {
  cast_at(far_floor);
  sandbox.handle(input::Wheel{2.0F});
  for (int frame = 0; frame < 4; ++frame) {
    step(0.4321);  // Slow enough to lower the resolution on a software device.
  }
  type("p");
  edit("flare.power", "150");
  type("g");
  const Bitmap window = settled();

  SceneSetup replay_setup = setup;
  replay_setup.take = folder.write("session.take.json", recording.text());
  Scene replay(replay_setup, report);
  Frame frame;
  replay.evaluate(session.time(), frame);
  const Bitmap expected = Offscreen(device, options).display(frame, small_window);
  // These rows lie between the cards at the top and those at the bottom.
  const auto middle = [](const Bitmap& picture) {
    return std::span(picture.pixels).subspan(70 * small_window.x, 80 * small_window.x);
  };
  EXPECT_TRUE(std::ranges::equal(middle(window), middle(expected)));

  const auto is_scene_pass = [](const gpu::FrameGraph::Node& node) {
    return node.pass != "upscale" && node.pass != "interface";
  };
  sandbox.handle(input::PointerMove{{10.0F, 10.0F}});
  step(0.1);
  EXPECT_TRUE(std::ranges::none_of(graph.nodes(), is_scene_pass));
  edit("flare.power", "10");
  step(0.1);
  EXPECT_TRUE(std::ranges::any_of(graph.nodes(), is_scene_pass));
}

TEST_F(InSandbox, TheIndicatorFollowsAStillPointerAsTheCameraOrbitsWhilePaused) {
  type("p");
  sandbox.handle(input::PointerMove{far_floor});
  type("j");
  step(0.1);
  const std::string before = steps().back().detail;
  sandbox.handle(input::Wheel{3.0F});
  step(0.5);
  const std::vector<test::TakeStep> after = steps();
  EXPECT_NE(
      std::ranges::find(after | std::views::reverse, "arm flare", &test::TakeStep::what)->detail,
      before);
  EXPECT_EQ(session.time(), 0);
  EXPECT_EQ(sandbox.activity(), Sandbox::Activity::playing);
}

TEST_F(InSandbox, BackspaceClearsButNotWhileTyping) {
  cast_at(far_floor);
  tap(character_key('F'), true);
  tap(Key::backspace);
  EXPECT_EQ(scene.cast_counts(session.time()).alive, 1);
  tap(Key::escape);
  tap(Key::backspace);
  EXPECT_EQ(scene.cast_counts(session.time()).alive, 0);
}

TEST_F(InSandbox, ClickingARowOfTheHelpCardAndPressingAKeyRebindsIt) {
  sandbox.resize({640, 360}, 0.5F);
  type("h");
  step(0.1);
  // Down the card's first column, until a row takes the key.
  for (float y = 100.0F; y < 200.0F && !std::filesystem::exists(keys_path); y += 6.0F) {
    drag(input::Button::left, {170.0F, y}, {170.0F, y});
    tap(Key::f12);
  }
  const KeyFile saved = read_key_file(keys_path, report);
  ASSERT_EQ(saved.choices.size(), 1);
  type("h");
  tap(Key::f12);
  EXPECT_THAT(test::names_of(steps()), ::testing::ElementsAre("arm " + saved.choices[0].name));
}

TEST_F(InSandbox, ASteadyFrameAllocatesNothing) {
  cast_at(far_floor);
  type("jh");
  tap(character_key('F'), true);
  type("a");
  const auto allocations_in = [&](int frames) {
    const std::uint64_t before = allocations_so_far();
    for (int frame = 0; frame < frames; ++frame) {
      step(0.1);
    }
    return allocations_so_far() - before;
  };
  EXPECT_GT(allocations_in(30), 0);
  EXPECT_EQ(allocations_in(10), 0);
}

TEST_F(InSandbox, ATakeHoldsWhatTheCommandLineAskedFor) {
  setup.sets = {{"flare.power", "12"}};
  setup.casts = {{"flare", to_ticks(2.0)}};
  setup.camera = Shot{{0, 5, -5}, {0, 0, 0}};
  setup.take = folder.write("old.take.json", R"({"format": "cantrip.take/1", "events": [
      {"t": 1, "set": "flare.power", "value": 3}, {"t": 3, "camera": "orbit"}]})");
  Scene other(setup, report);
  EXPECT_THAT(test::names_of(test::steps_of_take(Recording(setup, other).text())),
              ::testing::ElementsAre("set flare.power", "camera", "set flare.power", "cast flare"));
}

TEST_F(InSandbox, ThePictureHudDependsOnlyOnTheSceneAndTheTime) {
  ASSERT_FALSE(session.cast(scene.abilities().size() - 1, {0.0, 0.0, 6.0}));
  const auto bar_at = [&](PictureHud& hud, double seconds) {
    graph.clear();
    const gpu::Image image = graph.image(small_window, gpu::Format::rgba8_unorm);
    graph.fill(image, vec4(0.5F));
    hud.draw(graph, scene, to_ticks(seconds), image);
    return test::read_display(device, graph, image).pixels;
  };
  PictureHud used(device);
  PictureHud fresh(device);
  const std::vector<Rgba8> early = bar_at(used, 1.0);
  const std::vector<Rgba8> late = bar_at(used, 3.0);
  EXPECT_TRUE(late != early);
  EXPECT_TRUE(late == bar_at(fresh, 3.0));
}

}  // namespace
}  // namespace cantrip
