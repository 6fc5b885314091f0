// Seeking and revising, in the take that `sandbox-seek` times.

#include <map>
#include <set>

#include <fmt/format.h>

#include "bench/benchmark.hpp"
#include "core/dice.hpp"
#include "layers/features.hpp"
#include "render/renderer.hpp"
#include "scene/playground.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

using ::testing::Each;
using ::testing::IsEmpty;

constexpr double frame_seconds = 1.0 / 60.0;
constexpr int run_up = 12;

class LongTake : public Playground {
 protected:
  LongTake() {
    setup = {};
    live = load();
    events = play_long_take(*live, recipe);
    use_take(fmt::format("{}", fmt::join(events, ",")));
  }

  /// Seeded times, in no order.
  std::vector<double> moments(uint count) const {
    std::vector<double> seconds;
    seconds.reserve(count);
    for (uint number = 0; number < count; ++number) {
      seconds.push_back(Dice{count}.between(number, 1.0F, static_cast<float>(length())));
    }
    return seconds;
  }

  double length() const { return to_seconds(recipe.length); }

  std::ptrdiff_t events_with(const std::string& text) const {
    return std::ranges::count_if(
        events, [&](const std::string& event) { return event.find(text) != std::string::npos; });
  }

  static void play_up_to(Scene& scene, double seconds) {
    for (int frames = run_up; frames > 0; --frames) {
      frame_at(scene, seconds - frames * frame_seconds);
    }
  }

  const TakeRecipe recipe =
      benchmarks_named(std::array{std::string("sandbox-seek")}).front().sought_take.value();
  std::unique_ptr<Scene> live;
  std::vector<std::string> events;
};

TEST_F(LongTake, HasFiveHundredAcceptedCastsOfEveryAbilityAmongAllElse) {
  const auto scene = load();
  EXPECT_THAT(report.warnings, IsEmpty());
  EXPECT_EQ(length(), 600.0);
  EXPECT_EQ(events_with(R"("cast":)"), 500);
  for (const Effect* ability : scene->abilities()) {
    EXPECT_GE(events_with(fmt::format(R"("cast": "{}")", ability->id())), 10) << ability->id();
  }
  EXPECT_GT(events_with(R"("set":)"), 500);
  for (const char* text : {R"("walk":)", R"("hold":)", R"("dismiss":)", R"("camera":)",
                           "camera.yaw", "global.timeScale", R"("keys":)", ") * "}) {
    EXPECT_GE(events_with(text), 10) << text;
  }
}

TEST_F(LongTake, AJumpFromAnywhereGivesTheFrameThatPlayingDoes) {
  constexpr double coarse_step = 0.5;
  const std::vector<double> shuffled = moments(60);
  const auto player = load();
  std::map<double, Look> played;
  double passed = 0.0;
  for (const double seconds : std::set(shuffled.begin(), shuffled.end())) {
    for (; passed < seconds - run_up * frame_seconds; passed += coarse_step) {
      frame_at(*player, passed);
    }
    play_up_to(*player, seconds);
    played[seconds] = look_of(*player, seconds);
  }

  const auto jumper = load();
  for (const double seconds : shuffled) {
    EXPECT_EQ(look_of(*jumper, seconds), played[seconds]) << seconds;
    for (const double from : {0.0, length(), seconds + 0.3}) {
      frame_at(*jumper, from);
      EXPECT_EQ(look_of(*jumper, seconds), played[seconds]) << seconds << " from " << from;
    }
  }
}

TEST_F(LongTake, AJumpBackGivesTheFrameOfASessionThatHasGotNoFurther) {
  const auto jumper = load();
  for (const double seconds : moments(4)) {
    std::vector<std::string> so_far = events;
    std::erase_if(so_far, [&](const std::string& event) {
      return std::stod(event.substr(event.find(':') + 1)) > seconds;
    });
    use_take(fmt::format("{}", fmt::join(so_far, ",")));
    frame_at(*jumper, length());
    EXPECT_EQ(look_of(*jumper, seconds), look_of(*load(), seconds)) << seconds;
  }
}

TEST_F(LongTake, AJumpGivesThePictureThatPlayingDoes) {
  gpu::Device device(validated_options());
  Renderer renderer(device, {.quality = Quality::low, .features = layer_features()});
  const auto picture_at = [&](Scene& scene, double seconds) {
    const Frame frame = frame_at(scene, seconds);
    gpu::FrameGraph graph;
    return read_display(device, graph, renderer.draw(graph, frame, {96, 54}).display).pixels;
  };
  const auto player = load();
  for (const double seconds : moments(3)) {
    play_up_to(*player, seconds - frame_seconds);
    const auto before = picture_at(*player, seconds - frame_seconds);
    const auto played = picture_at(*player, seconds);
    EXPECT_FALSE(played == before) << seconds;
    picture_at(*live, length());
    EXPECT_TRUE(picture_at(*live, seconds) == played) << seconds;
  }
}

TEST_F(LongTake, RevisingGivesTheFramesOfLoadingItAndOfDoingItLive) {
  const auto loaded = load();
  setup.take.reset();
  const auto revised = load();
  play_long_take(*revised, {.casts = 40, .length = 50 * ticks_per_second, .seed = recipe.seed + 1});
  EXPECT_THAT(revised->revise({.events = events}), Each(EventOutcome::played));
  for (const double seconds : moments(60)) {
    const Look expected = look_of(*loaded, seconds);
    EXPECT_EQ(look_of(*revised, seconds), expected) << seconds;
    EXPECT_EQ(look_of(*live, seconds), expected) << seconds;
  }
}

}  // namespace
}  // namespace cantrip::test
