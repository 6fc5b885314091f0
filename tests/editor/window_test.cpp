// These drive the real program through a real X server. They wait only on what can be seen.

#include <gmock/gmock.h>

#include "editor/desktop.hpp"
#include "editor/take_summary.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/handheld/handheld.hpp"
#include "scene/scene.hpp"

namespace cantrip {
namespace {

using test::eventually;
using ::testing::HasSubstr;

constexpr uint accent_on_screen = 0xffa657;

// Parts of an 800x480 window at the corner of the screen.
const ui::Box bar_area{{0, 370}, {800, 480}};
const ui::Box badge_area{{300, 16}, {416, 48}};
const ui::Box stage_area{{0, 110}, {416, 330}};
const ui::Box target_area{{200, 100}, {600, 250}};
const ui::Box panel_area{{416, 100}, {800, 480}};
const ui::Box grown_area{{800, 0}, {900, 480}};

class RealWindow : public ::testing::Test {
 protected:
  /// More of the accent colour than the scene could hold by chance.
  bool is_lit(const ui::Box& area) const {
    return std::ranges::count(desktop.pixels(area), accent_on_screen) > 20;
  }

  bool is_black(const ui::Box& area) const { return std::ranges::max(desktop.pixels(area)) == 0; }

  /// More fire than the line that races to the target has: the crown is up.
  bool is_burning() const {
    const std::vector<uint> pixels = desktop.pixels(target_area);
    const auto is_fiery = [](uint pixel) { return (pixel >> 16U) > (pixel & 0xffU) + 100; };
    return std::ranges::count_if(pixels, is_fiery) > std::ssize(pixels) / 20;
  }

  /// The share of the stage's pixels that differ clearly from an earlier look at it.
  double changed_since(const std::vector<uint>& before) const {
    const std::vector<uint> now = desktop.pixels(stage_area);
    double count = 0;
    for (std::size_t index = 0; index < now.size(); ++index) {
      const auto red = [](uint pixel) { return static_cast<int>(pixel >> 16U); };
      count += std::abs(red(now[index]) - red(before[index])) > 48 ? 1 : 0;
    }
    return count / static_cast<double>(now.size());
  }

  /// Gives up at once if the program has ended.
  ::testing::AssertionResult sees(const std::function<bool()>& condition) {
    if (eventually([&] { return !app.is_running() || condition(); }) && app.is_running()) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << app.output();
  }

  ::testing::AssertionResult falls_asleep() {
    return sees([&] { return app.is_asleep(); });
  }

  void open() {
    ASSERT_TRUE(sees([&] { return !is_black(stage_area); }));
    window = desktop.xdotool({"search", "--onlyvisible", "--name", "Cantrip"});
    window.resize(window.find('\n'));
    desktop.xdotool({"windowmove", window, "0", "0", "windowfocus", "--sync", window});
    ASSERT_TRUE(sees([&] { return !is_black({{0, 0}, {8, 480}}) && is_black(grown_area); }));
  }

  void arm_cancel_and_cast() {
    desktop.xdotool({"mousemove", "400", "190", "key", "q"});
    ASSERT_TRUE(sees([&] { return is_lit(bar_area); }));
    desktop.xdotool({"key", "Escape"});
    ASSERT_TRUE(sees([&] { return !is_lit(bar_area); }));

    ASSERT_FALSE(is_burning());
    // With no delay between them, these fall within one slow frame.
    desktop.xdotool({"key", "--delay", "0", "q", "click", "1"});
    ASSERT_TRUE(sees([&] { return is_burning(); }));
  }

  void pause_and_edit() {
    desktop.xdotool({"key", "p", "g"});
    ASSERT_TRUE(sees([&] { return is_lit(badge_area); }));
    ASSERT_TRUE(falls_asleep());
    ASSERT_FALSE(is_lit(panel_area));

    const std::vector<uint> before = desktop.pixels(stage_area);
    desktop.xdotool({"key", "ctrl+f"});
    for (const char* words : {"pyre.zoneRadius", "6.5"}) {
      desktop.xdotool({"type", words});
      desktop.xdotool({"key", "Return"});
    }
    ASSERT_TRUE(sees([&] { return is_lit(panel_area); }));
    ASSERT_TRUE(falls_asleep());
    EXPECT_GT(changed_since(before), 0.02);
  }

  void resize_hide_and_restore() {
    desktop.xdotool({"windowsize", window, "900", "480"});
    ASSERT_TRUE(sees([&] { return !is_black(grown_area); }));

    // It is playing when it is hidden, so only being hidden can put it to sleep.
    desktop.xdotool({"key", "g", "p"});
    ASSERT_TRUE(sees([&] { return !is_lit({{300, 16}, {900, 48}}); }));
    desktop.xdotool({"windowunmap", "--sync", window});
    ASSERT_TRUE(sees([&] { return is_black(stage_area); }));
    ASSERT_TRUE(falls_asleep());
    desktop.xdotool({"windowmap", "--sync", window, "windowfocus", "--sync", window});
    ASSERT_TRUE(sees([&] { return !is_black(stage_area); }));
  }

  test::ScratchFolder folder;
  test::Desktop desktop{{900, 480}};
  Path take = folder.path() / "session.take.json";
  test::Child app{
      {"-C", folder.path().string(), desktop.variable(), "SDL_VIDEODRIVER=x11",
       "SDL_AUDIODRIVER=none", "CANTRIP_VALIDATE=1", "XDG_CONFIG_HOME=" + folder.path().string()},
      {CANTRIP_PROGRAM, "run", "--size", "800x480", "--ui-scale", "1", "--quality", "low",
       "--record", take.string()},
      folder.path() / "run.log"};
  std::string window;
};

TEST_F(RealWindow, ArmsCastsPausesEditsResizesHidesAndRecords) {
  ASSERT_NO_FATAL_FAILURE(open());
  ASSERT_NO_FATAL_FAILURE(arm_cancel_and_cast());
  ASSERT_NO_FATAL_FAILURE(pause_and_edit());
  ASSERT_NO_FATAL_FAILURE(resize_hide_and_restore());
  desktop.xdotool({"key", "ctrl+q"});
  ASSERT_EQ(app.wait(), 0) << app.output();

  const std::vector<test::TakeStep> steps = test::steps_of_take(read_file(take, 1U << 24U));
  ASSERT_THAT(test::names_of(steps), ::testing::ElementsAre("arm pyre", "disarm", "arm pyre",
                                                            "cast pyre", "set pyre.zoneRadius"));
  EXPECT_GT(steps[4].time, steps[3].time);
  EXPECT_EQ(steps[4].detail, "6.5");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2)
      << "only the take and the log belong in the working folder";

  const Path picture = folder.path() / "replay.png";
  test::Child replay({"CANTRIP_VALIDATE=1"},
                     {CANTRIP_PROGRAM, "render", "sandbox", "--take", take.string(), "--time",
                      std::to_string(steps[4].time), "--hud", "--size", "160x90", "--quality",
                      "low", "-o", picture.string()},
                     folder.path() / "render.log");
  EXPECT_EQ(replay.wait(), 0) << replay.output();
  EXPECT_THAT(replay.output(), ::testing::Not(HasSubstr("refused")));
  EXPECT_TRUE(std::filesystem::exists(picture));
}

/// The arguments of an xdotool command that goes down the handheld's open page and chooses a row.
/// They are found by doing so in a scene.
std::vector<std::string> keys_to_choose(Scene& scene, std::string_view title) {
  std::vector<std::string> arguments{"key"};
  for (int row = 0; row < 40; ++row) {
    arguments.emplace_back("Down");
    scene.handheld().navigate(0, HandheldKey::down);
    for (const std::string& event : scene.handheld().navigate(0, HandheldKey::enter)) {
      if (event.find('"' + std::string(title) + '"') != std::string::npos) {
        Report report;
        scene.play(event, report);
        arguments.emplace_back("Return");
        return arguments;
      }
    }
  }
  ADD_FAILURE() << "there is no row " << title;
  return arguments;
}

TEST_F(RealWindow, TakesOutTheHandheldAndChangesTheView) {
  Report report;
  Scene guide({}, report);
  guide.play(guide.handheld().show(0, true).at(0), report);
  ASSERT_NO_FATAL_FAILURE(open());
  desktop.xdotool({"key", "p"});
  ASSERT_TRUE(sees([&] { return is_lit(badge_area); }));
  const std::vector<uint> before = desktop.pixels(stage_area);

  desktop.xdotool({"key", "Tab"});
  desktop.xdotool(keys_to_choose(guide, "View"));
  desktop.xdotool(keys_to_choose(guide, "Caster"));
  desktop.xdotool({"key", "Escape"});
  ASSERT_TRUE(falls_asleep());
  EXPECT_GT(changed_since(before), 0.002);
  desktop.xdotool({"key", "ctrl+q"});
  ASSERT_EQ(app.wait(), 0) << app.output();

  const std::string text = read_file(take, 1U << 24U);
  EXPECT_THAT(text, ::testing::ContainsRegex("show.*View.*Caster.*hide"));
  Scene replay({.take = take}, report);
  replay.seek(to_ticks(test::steps_of_take(text).back().time));
  EXPECT_EQ(replay.camera().camera().placement.position,
            std::ranges::find(replay.views(), "caster", &NamedView::name)->shot.eye);
}

TEST(NoDisplay, IsAMissingPrerequisite) {
  const test::ScratchFolder folder;
  test::Child app({"-u", "DISPLAY", "SDL_VIDEODRIVER=x11,offscreen"}, {CANTRIP_PROGRAM, "run"},
                  folder.path() / "run.log");
  EXPECT_EQ(app.wait(), 3);
  EXPECT_THAT(app.output(), HasSubstr("no display"));
}

}  // namespace
}  // namespace cantrip
