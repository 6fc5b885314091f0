// What is drawn keeps within what was worked out beforehand, at any strength and distance.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <regex>

#include "fx/cost.hpp"
#include "fx/rendition.hpp"
#include "package.hpp"
#include "scene/content.hpp"
#include "scene/library.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

/// Sixteen beats of mixed strengths, at 0.1 s.
std::string on_deaths(std::string_view follower) {
  return fmt::format(R"("duration": 0.2, "layers": [
      {{"id": "l", "type": "burst", "count": 16, "beats": 16, "life": 0.1, "size": [0.01, 0.2]}},
      {{"id": "f", "on": "l.die", {}}}])",
                     follower);
}

std::string ranged(std::string_view budget, std::string_view layers) {
  return fmt::format(R"("duration": 2, "cast": {{"range": 20, "speed": 10}}, "budget": {{{}}},
      "layers": [{}])",
                     budget, layers);
}

std::string burst_of(std::string_view count) {
  return fmt::format(R"({{"id": "b", "type": "burst", "start": 0, "count": "{}"}})", count);
}

constexpr std::string_view lasting = R"("duration": "t", "params": {"t": {"value": 1, "max": 9}},
    "layers": [{"id": "a", "type": "light", "rise": 0, "fade": 0, "radius": "t"}])";

TEST_F(Packages, AnIncludeIsCostedAtTheStrengthWhereItPeaks) {
  add("inner.json", R"("params": {"n": {"value": 1, "min": 0, "max": 1e6}},
      "layers": [{"id": "b", "type": "burst", "count": "n"}])");
  PlayedPackage played(folder, on_deaths(R"x("type": "include", "effect": "inner.json",
      "params": {"n": "400000 * beat * (1 - beat)"})x"));
  EXPECT_EQ(played.effect.cost().particles, 16 + 16 * 100'000);
  EXPECT_GT(played.at(0.15).counts.particles, 100'000);
}

TEST_F(Packages, IncludesAndWhatPlaysOnParticlesSeeOnlyTheCostedStrengths) {
  add("lasting.json", lasting);
  PlayedPackage on_particles(
      folder, on_deaths(R"("type": "light", "duration": 1, "radius": "1 + 16 * beat")"));
  ASSERT_THAT(on_particles.lights(0.5), SizeIs(16));
  for (const PointLight& light : on_particles.lights(0.5)) {
    EXPECT_EQ(light.radius, std::round(light.radius));
  }

  const PlayedPackage included(folder, on_deaths(R"("type": "include", "effect": "lasting.json",
      "params": {"t": "1 + beat"})"));
  const EffectData& data = included.effect.data();
  Play play(data, data.typical_cast());
  EXPECT_EQ(play.enter(data.layers[1], 0.3F).duration, to_ticks(1.0 + 5.0 / 16.0));
}

TEST_F(Packages, IncludesThatReadTheBeatCannotNestWithoutEnd) {
  const auto level = [](int inner, std::string_view keys) {
    return fmt::format(R"("params": {{"t": {{"value": 1, "min": 0}}}}, "duration": 0.1, "layers": [
        {{"id": "l", "type": "impact"}},
        {{"id": "i", "type": "include", "effect": "{}.json", "on": "l.hit", {}}}])",
                       inner, keys);
  };
  const auto nested = [&](int depth, std::string_view keys) {
    for (int inner = 0; inner + 1 < depth; ++inner) {
      add(fmt::format("{}.json", inner + 1), level(inner, keys));
    }
    return summaries(faults(level(depth - 1, keys)));
  };
  add("0.json", lasting);
  EXPECT_THAT(nested(3, R"("params": {"t": "beat"})"), SizeIs(0));
  EXPECT_THAT(nested(4, R"("params": {"t": "beat"})"),
              ElementsAre("effect.too-many-strengths at layers"));
  EXPECT_THAT(nested(8, R"("scale": "0.5 + beat")"), SizeIs(0));
}

TEST_F(Packages, APeakInsideTheRangeIsCostedAndWarnedOfWithItsDistance) {
  for (const char* count : {"max(0, 100000 - 20000 * abs(distance - 14))",
                            "max(0, 100000 - 1e6 * abs(impact - 1.4) * 5)"}) {
    const PlayedPackage played(folder, ranged(R"("particles": 10)", burst_of(count)));
    EXPECT_EQ(played.effect.cost().particles, 100'000) << count;
    ASSERT_THAT(summaries(played.report.warnings),
                ElementsAre("effect.over-budget at budget.particles"));
    EXPECT_THAT(played.report.warnings[0].cause, HasSubstr("over 14 m"));
  }
  EXPECT_THAT(summaries(faults(ranged(R"("particles": 10)", burst_of("distance")))),
              ElementsAre("effect.over-budget at budget.particles"));
}

TEST_F(Packages, LayersThatMeetOnlyInsideTheRangeAddUp) {
  for (const char* keys : {R"("start": 0, "enabled": "distance > 12 && distance < 15")",
                           R"x("start": "abs(distance - 14)")x"}) {
    const std::string layers = fmt::format(R"(
        {{"id": "a", "type": "light", "start": 0, "duration": 0.5, "fade": 0}},
        {{"id": "b", "type": "light", {}}})",
                                           keys);
    EXPECT_EQ(PlayedPackage(folder, ranged(R"("lights": 1)", layers)).effect.cost().lights, 2);
    EXPECT_THAT(summaries(faults(ranged(R"("layers": 1)", layers))),
                ElementsAre("effect.over-budget at budget.layers"));
  }
}

TEST(Costs, ABudgetThatFitsOneRollOfTheDiceStillOpensWithAWarning) {
  const std::vector<ContentFile> files = shipped_files("effects");
  const std::string kraken = std::ranges::find(files, "kraken", &ContentFile::id)->text;
  const auto with_lights = [&](std::uint64_t lights, Report& report) {
    const std::string text = std::regex_replace(kraken, std::regex(R"("lights": \d+)"),
                                                fmt::format(R"("lights": {})", lights),
                                                std::regex_constants::format_first_only);
    return read_scene_effect(JsonDocument(text, "kraken.effect.json", report));
  };
  Report roomy;
  const Effect effect = with_lights(1000, roomy);
  std::uint64_t rolled = 0;
  for (const CastGeometry& cast : costed_casts(effect.data())) {
    rolled = std::max(rolled, cost_of_one_roll(effect.data(), cast).lights);
  }
  ASSERT_GT(effect.cost().lights, rolled);
  Report stored;
  with_lights(rolled, stored);
  ASSERT_THAT(stored.warnings, SizeIs(1));
  EXPECT_THAT(stored.warnings[0].cause, HasSubstr("worst dice"));
  Report too_tight;
  EXPECT_THROW(with_lights(rolled - 1, too_tight), Error);
}

TEST(Costs, ShippedEffectsNeedOnlyTheirMainCasts) {
  Report report;
  for (const Effect& effect : shipped_effects(report)) {
    EXPECT_THAT(costed_casts(effect.data()), SizeIs(main_casts)) << effect.id();
  }
}

TEST_F(Packages, APlayOnAWeakBeatLastsToItsOwnEnd) {
  add("lasting.json", lasting);
  for (const char* follower :
       {R"("type": "light", "rise": 0, "duration": 0.001, "fade": "2.999 - 2 * beat")",
        R"("type": "light", "rise": 0, "fade": 0, "duration": "3 - 2 * beat")",
        R"("type": "include", "effect": "lasting.json", "params": {"t": "3 - 2 * beat"})"}) {
    PlayedPackage played(folder, on_deaths(follower));
    const Ticks start = played.instance.start;
    const auto beats = played.effect.beats(played.instance, start, start + to_ticks(1.0), played);
    const auto weak = std::ranges::count_if(beats, [](const TimedBeat& beat) {
      return beat.name == "die" && 3.1 - 2.0 * beat.strength > 2.05;
    });
    ASSERT_GT(weak, 0);
    EXPECT_THAT(played.lights(2.05), SizeIs(weak)) << follower;
    EXPECT_GE(played.end(), 3.1 - 1e-3) << follower;
    EXPECT_GE(played.effect.cost().milliseconds, 3100) << follower;
  }
}

TEST_F(Packages, OnlyAFieldThatDecidesTheEndHasItTriedAtEveryStrength) {
  const auto is_tried = [&](std::string_view follower) {
    const PlayedPackage played(folder, on_deaths(follower));
    const EffectData& data = played.effect.data();
    Play play(data, data.typical_cast());
    return end_follows_strength(play, data.layers[1], play.enter(data.layers[1]));
  };
  EXPECT_FALSE(is_tried(R"("type": "burst", "count": "9 * beat", "speed": [1, "2 + beat"])"));
  EXPECT_TRUE(is_tried(R"x("type": "burst", "life": "1 + beat * (1 - beat)")x"));
}

TEST_F(Packages, ALoopVisitsOnlyTheRoundsInWhichALayerCanBeAlive) {
  const PlayedPackage played(folder, R"("loop": true, "duration": 0.01, "layers": [
      {"id": "long", "type": "light", "fade": 9}, {"id": "brief", "type": "light", "fade": 0},
      {"id": "l", "type": "burst", "count": 1, "beats": 1, "life": 0.001},
      {"id": "late", "type": "light", "on": "l.die", "start": 8, "duration": 0.01, "fade": 0}])");
  Play play(played.effect.data(), played.effect.geometry(played.instance));
  const Ticks now = played.instance.start + to_ticks(60.005);
  const auto rounds_of = [&](std::size_t layer) {
    int rounds = 0;
    visit_rounds(Rendition(played.instance, played, play), play.effect().layers[layer], now, now,
                 [&](const Rendition& /*round*/) { ++rounds; });
    return rounds;
  };
  EXPECT_NEAR(rounds_of(0), 901, 1);
  EXPECT_LE(rounds_of(1), 2);
  EXPECT_LE(rounds_of(3), 4);
}

RC_GTEST_FIXTURE_PROP(Packages, ALoopDrawsWhatItsRoundsWouldAsCastsOfTheirOwn, ()) {
  const auto tenths = [](int most) {
    return *rc::gen::resize(100, rc::gen::inRange(1, most)) / 10.0;
  };
  const double period = tenths(10);
  const std::string members =
      fmt::format(R"("duration": {}, "layers": [
      {{"id": "a", "type": "light", "start": {}, "duration": {}, "fade": {}}},
      {{"id": "l", "type": "burst", "count": 2, "beats": 2, "life": {}}},
      {{"id": "b", "type": "light", "on": "l.die", "start": {}, "duration": {}}}])",
                  period, tenths(10), tenths(9), tenths(30), tenths(20), tenths(30), tenths(9));
  PlayedPackage once(folder, members);
  PlayedPackage looping(folder, R"("loop": true, )" + members);
  const double time = tenths(90) + 0.013;
  std::size_t expected = 0;
  for (int round = 0; round * period < time; ++round) {
    expected += once.lights(time - round * period).size();
  }
  RC_ASSERT(looping.lights(time).size() == expected);
}

std::uint64_t dropped_at(PlayedPackage& played, double seconds, dvec3 camera) {
  played.list.clear(camera);
  played.effect.draw(played.instance, played.instance.start + to_ticks(seconds), played,
                     played.list, {.thin_distance = 120.0F});
  return played.list.counts.dropped;
}

TEST_F(Packages, AWideEmitterIsThinnedByTheDistanceToItsEdge) {
  PlayedPackage played(folder, R"("layers": [{"id": "r", "type": "particles", "rate": 10000,
      "life": 1, "speed": 0, "gravity": [0, 0, 0], "emitter": "sphere", "radius": 500}])");
  EXPECT_EQ(dropped_at(played, 2.0, {0.0, 0.0, 400.0}), 0);
  EXPECT_NEAR(dropped_at(played, 2.0, {0.0, 0.0, 740.0}), 7500.0, 20.0);
}

TEST_F(Packages, AWakeBesideTheCameraIsNotThinned) {
  PlayedPackage played(folder, R"("duration": 9, "layers": [{"id": "r", "type": "particles",
      "rate": 1000, "life": 2, "speed": 0, "offset": ["500 * age", 0, 0]}])");
  EXPECT_EQ(dropped_at(played, 3.0, {700.0, 0.0, 5.0}), 0);
  EXPECT_GT(dropped_at(played, 6.0, {700.0, 0.0, 5.0}), 1000);
}

}  // namespace
}  // namespace cantrip::test
