// Makes a spell in the real program, through a real X server.

#include <gmock/gmock.h>

#include "assets/image_file.hpp"
#include "core/limits.hpp"
#include "editor/desktop.hpp"
#include "editor/toss_action.hpp"

namespace cantrip {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* spell_window_size = "800x480";
constexpr const char* spell_moment = "1.2";

class RealEditor : public ::testing::Test {
 protected:
  void start(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {CANTRIP_PROGRAM, "run", "--size", spell_window_size,
                                         "--ui-scale", "1", "--quality", "low"});
    app.emplace(environment(), arguments, folder.path() / "run.log");
    ASSERT_TRUE(
        sees([&] { return std::ranges::max(desktop.pixels({{300, 200}, {500, 280}})) > 0; }));
    std::string window = desktop.xdotool({"search", "--onlyvisible", "--name", "Cantrip"});
    window.resize(window.find('\n'));
    desktop.xdotool({"windowmove", window, "0", "0", "windowfocus", "--sync", window});
  }

  std::vector<std::string> environment() const {
    return {"-C",
            folder.path().string(),
            desktop.variable(),
            "SDL_VIDEODRIVER=x11",
            "SDL_AUDIODRIVER=none",
            "CANTRIP_VALIDATE=1",
            "XDG_CONFIG_HOME=" + (folder.path() / "config").string()};
  }

  ::testing::AssertionResult sees(const std::function<bool()>& condition) {
    if (test::eventually([&] { return !app->is_running() || condition(); }) && app->is_running()) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << app->output();
  }

  void press(const char* keys) const { desktop.xdotool({"key", keys}); }

  void enter(const char* words) const {
    desktop.xdotool({"type", words});
    press("Return");
  }

  void set(const char* path, const char* value) const {
    press("ctrl+f");
    enter(path);
    enter(value);
  }

  std::string contents_of(const Path& name) {
    EXPECT_TRUE(sees([&] { return std::filesystem::exists(folder.path() / name); })) << name;
    return read_file(folder.path() / name, limits::json_bytes);
  }

  /// Types a time into the timeline's clock, and takes a screenshot.
  std::string screenshot() {
    desktop.xdotool({"mousemove", "180", "352", "click", "1"});
    enter(spell_moment);
    press("ctrl+p");
    std::string picture = contents_of("emberBurst-001.png");
    std::filesystem::remove(folder.path() / "emberBurst-001.png");
    return picture;
  }

  std::string rendered() {
    test::Child render(environment(),
                       {CANTRIP_PROGRAM, "render", "emberBurst.effect.json", "--time", spell_moment,
                        "--size", spell_window_size, "--quality", "low", "-o", "rendered.png"},
                       folder.path() / "render.log");
    EXPECT_EQ(render.wait(), 0) << render.output();
    return read_file(folder.path() / "rendered.png", limits::json_bytes);
  }

  test::ScratchFolder folder;
  test::Desktop desktop{{800, 480}};
  std::optional<test::Child> app;
};

TEST_F(RealEditor, MakesEditsUndoesSavesAndRestartsAndTheCommandLineDrawsTheSame) {
  ASSERT_NO_FATAL_FAILURE(start({}));
  press("ctrl+n");
  enter("Ember Burst");
  for (const char* layer : {"blades", "sparks", "light"}) {
    press("ctrl+l");
    enter(layer);
  }
  const std::string unedited = screenshot();
  set("emberBurst.blades.height", "5.5");
  set("emberBurst.light.color", "#20ff40");
  press("ctrl+z");
  press("ctrl+s");
  press("Return");
  std::string saved = contents_of("emberBurst.effect.json");
  EXPECT_THAT(saved, ::testing::AllOf(HasSubstr(R"("height": 5.5)"), HasSubstr(R"("id": "sparks")"),
                                      HasSubstr(R"("type": "light")"), Not(HasSubstr("#20ff40"))));
  const std::string before_quitting = screenshot();
  press("ctrl+q");
  ASSERT_EQ(app->wait(), 0) << app->output();
  EXPECT_TRUE(before_quitting != unedited);
  EXPECT_TRUE(before_quitting == rendered());

  ASSERT_NO_FATAL_FAILURE(start({"emberBurst.effect.json", "--edit"}));
  EXPECT_TRUE(screenshot() == before_quitting);

  // Paused and asleep, it still notices an edit outside.
  ASSERT_TRUE(sees([&] { return app->is_asleep(); }));
  const ui::Box viewport{{220, 150}, {430, 320}};
  const std::vector<uint> shown = desktop.pixels(viewport);
  folder.write("emberBurst.effect.json", saved.replace(saved.find("5.5"), 3, "1.5"));
  ASSERT_TRUE(sees([&] { return desktop.pixels(viewport) != shown; }));
  EXPECT_TRUE(screenshot() == rendered());
}

TEST_F(RealEditor, APictureFromElsewhereIsSavedWithTheEffectAndFollowedFromThenOn) {
  const auto paint = [&](const Path& name, uint width, Rgba8 color) {
    write_png(folder.path() / name,
              {.size = {width, 4}, .pixels = std::vector(4 * std::size_t{width}, color)});
  };
  paint("elsewhere/crest.png", 4, {255, 0, 0, 255});
  ASSERT_NO_FATAL_FAILURE(start({}));
  press("ctrl+n");
  enter("Ember Burst");
  press("ctrl+l");
  enter("sprite");
  const std::string built_in = screenshot();
  set("emberBurst.sprite.texture", "elsewhere/crest.png");
  press("ctrl+s");
  press("Return");
  EXPECT_THAT(contents_of("emberBurst.effect.json"), HasSubstr(R"("texture": "crest.png")"));
  std::filesystem::remove_all(folder.path() / "elsewhere");
  const std::string red = screenshot();
  EXPECT_TRUE(red != built_in);
  EXPECT_TRUE(red == rendered());

  ASSERT_TRUE(sees([&] { return app->is_asleep(); }));
  folder.write("crest.png", "half a picture");
  ASSERT_TRUE(sees([&] { return app->output().find("crest.png") != std::string::npos; }));
  EXPECT_TRUE(screenshot() == red);

  ASSERT_TRUE(sees([&] { return app->is_asleep(); }));
  const ui::Box viewport{{220, 60}, {430, 320}};
  const std::vector<uint> shown = desktop.pixels(viewport);
  paint("crest.png", 6, {0, 255, 0, 255});
  ASSERT_TRUE(sees([&] { return desktop.pixels(viewport) != shown; }));
  const std::string green = screenshot();
  EXPECT_TRUE(green != red);
  EXPECT_TRUE(green == rendered());
}

TEST_F(RealEditor, OpensOnAnActionDragsACueOntoAMarkerAndSavesIt) {
  test::write_toss(folder);
  ASSERT_NO_FATAL_FAILURE(start({"toss.action.json"}));
  press("space");

  // The loop of 3.95 s spans 147 to 422, and the second cue's row is under the steps and markers.
  desktop.xdotool({"mousemove", "330", "440", "mousedown", "1", "mousemove", "310", "440"});
  desktop.xdotool({"mousemove", "291", "440", "mouseup", "1"});
  press("ctrl+s");
  EXPECT_TRUE(sees([&] { return contents_of("toss.action.json") != test::toss_action; }));
  EXPECT_THAT(contents_of("toss.action.json"),
              HasSubstr(R"("start": {"step": "throw", "marker": "release"})"));
  press("ctrl+q");
  EXPECT_EQ(app->wait(), 0);
  EXPECT_THAT(app->output(), Not(HasSubstr("VUID")));
}

}  // namespace
}  // namespace cantrip
