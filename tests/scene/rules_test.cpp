// The limit, standing casts, boosts, strokes and the global parameters.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "arena.hpp"
#include "scene/cast_rules.hpp"
#include "scene/stroke.hpp"

namespace cantrip::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

using Limit = Arena;
using Standing = Arena;
using Boosts = Arena;
using Strokes = Arena;
using GlobalParameters = Arena;
using Replay = Arena;

/// Casts of one effect, a tenth of a second apart, each at its own x.
void add_volley(SceneSetup& setup, const std::string& id, int count, double from) {
  for (int cast = 0; cast < count; ++cast) {
    setup.casts.push_back({id, to_ticks(from + 0.1 * cast), {0.1 * cast, 4.0}});
  }
}

TEST_F(Limit, RetiresTheOldestThroughItsOwnEnding) {
  add_volley(setup, "bolt", 8, 0.0);
  setup.casts.push_back({"bolt", to_ticks(5.0), {-3, 4}});
  const auto scene = load();
  EXPECT_EQ(counts_at(*scene, 4.9).alive, 8U);
  EXPECT_EQ(counts_at(*scene, 5.5).alive, 8U);
  EXPECT_THAT(lights_of(*scene, 5.9, bolt_light), SizeIs(9));
  const std::vector<dvec3> left = lights_of(*scene, 6.0, bolt_light);
  ASSERT_THAT(left, SizeIs(8));
  EXPECT_NEAR(left.front().x, 0.1, 1e-4);
}

TEST_F(Limit, AppliesFromTheNextCastOnceItIsLowered) {
  add_volley(setup, "bolt", 5, 0.0);
  use_take(R"({"t": 1, "set": "global.maxCasts", "value": 2}, {"t": 2, "cast": "bolt"})");
  const auto scene = load();
  EXPECT_EQ(counts_at(*scene, 1.9).alive, 5U);
  EXPECT_EQ(counts_at(*scene, 2.0).alive, 2U);
}

TEST_F(Limit, BoundsHowManyAreFading) {
  setup.casts.assign(100, {"bolt", 0});
  EXPECT_THAT(lights_of(*load(), 0.5, bolt_light), SizeIs(8 + most_fading_casts));
}

TEST_F(Limit, HoldsWhenAnEditLengthensCastsThatHadDied) {
  for (int cast = 0; cast < 30; ++cast) {
    setup.casts.push_back({"bolt", to_ticks(20.0 * cast)});
  }
  const auto scene = load();
  ASSERT_EQ(counts_at(*scene, 700.0).alive, 0U);
  set_value(*scene, 700.0, "bolt.duration", 1000.0F);
  EXPECT_EQ(counts_at(*scene, 700.0).alive, 8U);
  EXPECT_EQ(counts_at(*scene, 1.0).alive, 1U);
}

TEST_F(Standing, TwentyCastsDoNotRemoveTheShippedGate) {
  setup.casts = {{"gate", 0}};
  add_volley(setup, "bolt", 20, 1.0);
  const auto scene = load();
  ASSERT_THAT(report.warnings, IsEmpty());
  EXPECT_EQ(counts_at(*scene, 3.0).alive, 8U);
  EXPECT_EQ(counts_at(*scene, 600.0).alive, 1U);
  EXPECT_EQ(counts_at(*scene, 600.0).standing, 1U);
}

TEST_F(Standing, TheShippedGateRingAndPortalStandTogetherWhateverTheLimit) {
  setup.sets = {{"global.maxCasts", "1"}};
  setup.casts = {{"gate", 0}, {"ring", 1}, {"firePortal", 2}};
  EXPECT_EQ(counts_at(*load(), 60.0).standing, 3U);
}

TEST_F(Standing, ARecastDismissesOnlyTheOldOneOfItsOwnKind) {
  setup.casts = {{"door", 0, {1, 5}}, {"hoop", 0}, {"door", to_ticks(9.0), {2, 5}}};
  const auto scene = load();
  EXPECT_EQ(counts_at(*scene, 9.5).standing, 2U);
  EXPECT_THAT(lights_of(*scene, 9.9, door_light), SizeIs(2));
  ASSERT_THAT(lights_of(*scene, 10.0, door_light), SizeIs(1));
  EXPECT_NEAR(lights_of(*scene, 10.0, door_light)[0].x, 2.0, 1e-4);
  EXPECT_THAT(lights_of(*scene, 99.0, hoop_light), SizeIs(1));
}

TEST_F(Standing, AFrameKnowsNothingOfADismissalThatIsStillToCome) {
  setup.casts = {{"gate", 0}, {"fireBoost", 0}};
  const auto undisturbed = load();
  use_take(R"({"t": 3, "dismiss": "gate"}, {"t": 3, "hold": "fireBoost"})");
  const auto scene = load();
  EXPECT_NE(look_of(*scene, 3.5), look_of(*undisturbed, 3.5));
  EXPECT_EQ(look_of(*scene, 2.9), look_of(*undisturbed, 2.9));
}

TEST_F(Standing, ReleasesTheCameraOnceBuiltAndABoostNeverTakesIt) {
  setup.sets = {{"camera.holdTime", "100"}, {"camera.buildTime", "2"}, {"camera.returnTime", "1"}};
  setup.casts = {{"door", 0, {0, 10}}, {"vigor", to_ticks(5.0)}};
  const auto scene = load();
  const auto eye = [&](double seconds) { return frame_at(*scene, seconds).list.origin; };
  EXPECT_GT(glm::distance(eye(2.9), eye(0.0)), 1.0);
  EXPECT_EQ(eye(4.0), eye(0.0));
  EXPECT_EQ(eye(6.5), eye(0.0));
}

TEST_F(Standing, ClearRemovesEverythingAtOnceAndLeavesCooldownsRunning) {
  use_take(R"({"t": 0, "cast": "door"}, {"t": 0, "hold": "vigor"}, {"t": 0.5, "cast": "beacon"},
              {"t": 1, "clear": true}, {"t": 1, "cast": "bolt"})");
  const auto scene = load();
  EXPECT_EQ(counts_at(*scene, 0.999).alive, 3U);
  EXPECT_EQ(counts_at(*scene, 1.0).alive, 1U);
  EXPECT_EQ(counts_at(*scene, 1.0).standing, 0U);
  EXPECT_THAT(frame_at(*scene, 1.0).list.all<PointLight>(), SizeIs(1));
  EXPECT_EQ(scene->cooldown(to_ticks(1.0), ability_index(*scene, "beacon")).seconds_left, 0.5);
}

TEST_F(Boosts, RunTheirDurationUnlessHeldAndAreOutsideTheLimit) {
  setup.sets = {{"global.maxCasts", "1"}};
  use_take(R"({"t": 0, "cast": "bolt"}, {"t": 1, "cast": "vigor", "at": [500, 0]},
              {"t": 2, "cast": "bolt"}, {"t": 10, "cast": "vigor"}, {"t": 11, "hold": "vigor"},
              {"t": 50, "dismiss": "vigor"})");
  const auto scene = load();
  const auto runs = [&](double seconds) {
    return scene->is_running(to_ticks(seconds), ability_index(*scene, "vigor"));
  };
  EXPECT_THAT(report.warnings, IsEmpty());
  EXPECT_EQ(counts_at(*scene, 2.5).alive, 2U);
  EXPECT_THAT((std::array{runs(0.9), runs(3.9), runs(4.0), runs(49.9), runs(50.0)}),
              ElementsAre(false, true, false, true, false));
  EXPECT_EQ(counts_at(*scene, 40.0).standing, 0U);
  EXPECT_THAT(lights_of(*scene, 50.9, vigor_light), SizeIs(1));
  EXPECT_THAT(lights_of(*scene, 51.0, vigor_light), IsEmpty());
}

TEST_F(Boosts, AreCastByAHoldAndReplacedByARecast) {
  use_take(R"({"t": 0, "hold": "vigor"}, {"t": 9, "cast": "vigor"}, {"t": 20, "hold": "bolt"})");
  const auto scene = load();
  EXPECT_THAT(report.warnings, ElementsAre(has_id("hold.not-running")));
  EXPECT_THAT(lights_of(*scene, 9.5, vigor_light), SizeIs(2));
  EXPECT_THAT(lights_of(*scene, 10.5, vigor_light), SizeIs(1));
  EXPECT_THAT(lights_of(*scene, 13.0, vigor_light), IsEmpty());
}

TEST_F(Strokes, FollowTheirPathOrElseAGentleCurve) {
  use_take(R"({"t": 0, "cast": "lash", "path": [[0, 6], [6, 6]]}, {"t": 20, "cast": "lash"})");
  const auto scene = load();
  // Nine metres along, less the little that rounding the corner saves.
  const dvec3 drawn = lights_of(*scene, 0.9, lash_light).at(0);
  EXPECT_NEAR(drawn.x, 3.15, 0.15);
  EXPECT_NEAR(drawn.z, 6.0, 1e-3);
  EXPECT_NEAR(std::abs(lights_of(*scene, 20.42, lash_light).at(0).x), 0.16 * 8.0, 0.05);
  EXPECT_NEAR(lights_of(*scene, 22.0, lash_light).at(0).z, 8.0, 1e-4);
}

TEST_F(Strokes, MustStayInRangeButMayComeBackToTheCaster) {
  use_take(R"({"t": 0, "cast": "lash", "path": [[0, 13], [0, 5]]},
              {"t": 1, "cast": "lash", "path": [[0, 1], [1, 1]]},
              {"t": 2, "cast": "lash", "path": [[0, 5], [5, 5], [0, 0]]})");
  const auto scene = load();
  EXPECT_THAT(report.warnings,
              ElementsAre(AllOf(has_id("cast.too-far"), says("13 m")), has_id("cast.too-near")));
  EXPECT_EQ(counts_at(*scene, 2.0).alive, 1U);
}

TEST_F(Strokes, BadPathsAndEventsAreAllReported) {
  std::string endless = "[0, 0]";
  for (std::size_t point = 0; point < most_stroke_points; ++point) {
    endless += ", [0, 3]";
  }
  use_take(fmt::format(R"({{"t": 0, "cast": "lash", "path": []}},
      {{"t": 0, "cast": "lash", "path": [{}]}}, {{"t": 0, "cast": "bolt", "path": [[0, 4]]}},
      {{"t": 0, "cast": "lash", "path": [[0, 4], [1, 2, 3]]}},
      {{"t": 0, "arm": "lash", "at": [0, 4], "path": [[0, 4]]}}, {{"t": 0, "cast": "lash", "path": 3}},
      {{"t": 0, "arm": "vigor"}}, {{"t": 0, "clear": false}}, {{"t": 0, "walk": "north"}},
      {{"t": 0, "dismiss": "dor"}})",
                       endless));
  EXPECT_THAT(
      load_errors(),
      ElementsAre(has_id("path.empty"), AllOf(has_id("path.too-long"), says("1024")),
                  has_id("path.not-a-stroke"), says("events[3].path[1]"),
                  has_id("take.at-and-path"), says("events[5].path"), has_id("take.not-aimed"),
                  says("events[7].clear"), says("events[8].walk"), says("door")));
}

RC_GTEST_PROP(GentleCurve, GoesNoFurtherThanItsTarget, (short x, short z)) {
  const dvec2 caster(3.0, -7.0);
  const dvec2 target = caster + dvec2(x, z) / 100.0;
  for (const dvec2 point : gentle_curve(caster, target)) {
    RC_ASSERT(glm::distance(caster, point) <= glm::distance(caster, target));
  }
}

TEST_F(GlobalParameters, TimeScaleRunsTheWorldSlowerFromThenOn) {
  setup.sets = {{"post.grain", "0"}};
  use_take(R"({"t": 1, "cast": "pyre"}, {"t": 2.5, "walk": [1, 0]})");
  const auto plain = load();
  use_take(R"({"t": 1, "cast": "pyre"}, {"t": 2, "set": "global.timeScale", "value": 0.25},
              {"t": 4, "walk": [1, 0]}, {"t": 6, "set": "global.timeScale", "value": 0})");
  const auto slowed = load();
  for (const auto& [viewed, lived] : {std::pair{1.5, 1.5}, {3.0, 2.25}, {5.0, 2.75}, {90.0, 3.0}}) {
    EXPECT_EQ(look_of(*slowed, viewed).drawn, look_of(*plain, lived).drawn) << viewed;
  }
}

TEST_F(GlobalParameters, TimeScaleAsAStartingValueAlsoSlowsCooldowns) {
  setup.sets = {{"global.timeScale", "0.5"}};
  setup.casts = {{"beacon", to_ticks(2.0)}, {"beacon", to_ticks(3.9)}, {"beacon", to_ticks(4.0)}};
  const auto scene = load();
  EXPECT_THAT(report.warnings, ElementsAre(AllOf(has_id("cast.cooling-down"), says("3.9 s"))));
  EXPECT_EQ(scene->cooldown(to_ticks(3.0), ability_index(*scene, "beacon")).seconds_left, 0.5);
}

TEST_F(GlobalParameters, CastsInAStoppedWorldStillComeInTheirTurn) {
  setup.sets = {{"global.timeScale", "0"}};
  setup.casts = {{"bolt", to_ticks(1.0)}, {"bolt", to_ticks(2.0)}};
  const auto scene = load();
  EXPECT_EQ(counts_at(*scene, 2.0).alive, 2U);
  EXPECT_EQ(counts_at(*scene, 1.5).alive, 1U);
  EXPECT_EQ(counts_at(*scene, 0.5).alive, 0U);
}

TEST_F(GlobalParameters, GainsReshapeACastThatIsAlive) {
  setup.casts = {{"bolt", 0}};
  const auto scene = load();
  const auto brightness = [&] {
    return frame_at(*scene, 0.35).list.all<PointLight>()[0].intensity;
  };
  const vec3 plain = brightness();
  set_value(*scene, 0.3, "global.lights", 2.0F);
  EXPECT_EQ(brightness(), 2.0F * plain);
  set_value(*scene, 0.3, "global.speed", 2.0F);
  EXPECT_NEAR(lights_of(*scene, 0.35, bolt_light).at(0).z, 7.0, 1e-4);
}

/// One random act, as it is done live and as a take would hold it.
struct Deed {
  double seconds = 0.0;
  int kind = 0;
  std::string id;
  dvec2 point{0.0};

  float scale() const { return static_cast<float>(std::abs(point.x) / 4.0); }

  std::string event() const {
    const std::string at = fmt::format("[{}, {}]", point.x, point.y);
    const std::array bodies{fmt::format(R"("cast": "{}", "at": {})", id, at),
                            fmt::format(R"("cast": "gust", "path": [[1, 3], {}])", at),
                            std::string(R"("hold": "vigor")"),
                            fmt::format(R"("dismiss": "{}")", id),
                            fmt::format(R"("walk": {})", at),
                            fmt::format(R"("set": "global.timeScale", "value": {})", scale()),
                            std::string(R"("clear": true)")};
    return fmt::format(R"({{"t": {}, {}}})", seconds, bodies.at(kind));
  }

  void act_on(Scene& scene) const {
    const Ticks time = to_ticks(seconds);
    const std::array<std::function<void()>, 7> acts{
        [&] { (void)scene.cast(time, ability_index(scene, id), on_level(point)); },
        [&] {
          (void)scene.cast_along(time, ability_index(scene, "gust"),
                                 std::array{dvec2(1, 3), point});
        },
        [&] { (void)scene.hold(time, ability_index(scene, "vigor")); },
        [&] { scene.dismiss(time, ability_index(scene, id)); },
        [&] { scene.walk(time, point); },
        [&] { set_value(scene, seconds, "global.timeScale", scale()); },
        [&] { scene.clear(time); }};
    acts.at(kind)();
  }
};

std::vector<Deed> random_deeds(uint seed) {
  constexpr std::array kinds{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 6};
  constexpr std::array ids{"bolt", "bolt", "door", "hoop", "lash", "vigor", "beacon"};
  std::vector<Deed> deeds(80);
  for (uint index = 0; index < deeds.size(); ++index) {
    const auto pick = [&](uint roll, uint count) { return hash(hash(seed, index), roll) % count; };
    deeds[index] = {index / 4.0, kinds[pick(0, kinds.size())], ids[pick(1, ids.size())],
                    dvec2(pick(2, 13), pick(3, 13)) - 6.0};
  }
  return deeds;
}

TEST_F(Replay, GivesTheFramesThatWereSeenLiveInAnyOrderOfSeeking) {
  setup.sets = {{"global.maxCasts", "3"}};
  for (uint seed = 0; seed < 4; ++seed) {
    const std::vector<Deed> deeds = random_deeds(seed);
    setup.take.reset();
    const auto live = load();
    std::vector<Look> seen;
    std::string events;
    for (const Deed& deed : deeds) {
      deed.act_on(*live);
      seen.push_back(look_of(*live, deed.seconds + 0.2));
      events += (events.empty() ? "" : ",") + deed.event();
    }

    use_take(events);
    const auto replay = load();
    for (std::size_t step = 0; step < deeds.size(); ++step) {
      const std::size_t index = step * 37 % deeds.size();
      ASSERT_EQ(look_of(*replay, deeds[index].seconds + 0.2), seen[index]) << seed << " " << index;
      ASSERT_EQ(look_of(*live, deeds[index].seconds + 0.2), seen[index]) << seed << " " << index;
    }
  }
}

TEST_F(Replay, ActsInTheMidstOfATakeGiveWhatTheMergedTakeDoes) {
  const std::string later =
      R"({"t": 2, "cast": "door"}, {"t": 3, "cast": "lash", "path": [[4, 4], [0, 6]]},
      {"t": 4, "walk": [0, 0]}, {"t": 5, "hold": "vigor"}, {"t": 6, "dismiss": "door"})";
  use_take(later);
  const auto live = load();
  live->walk(to_ticks(1.0), {1, 0});
  ASSERT_FALSE(live->cast(to_ticks(1.5), ability_index(*live, "door"), {0, 0, 5}));
  set_value(*live, 2.5, "global.timeScale", 0.5F);

  use_take(later + R"(, {"t": 1, "walk": [1, 0]}, {"t": 1.5, "cast": "door", "at": [0, 5]},
                        {"t": 2.5, "set": "global.timeScale", "value": 0.5})");
  const auto merged = load();
  for (const double seconds : {1.7, 2.3, 3.6, 5.5, 6.5}) {
    EXPECT_EQ(look_of(*live, seconds), look_of(*merged, seconds)) << seconds;
  }
}

}  // namespace
}  // namespace cantrip::test
