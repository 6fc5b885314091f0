#include <gtest/gtest.h>

#include <fmt/core.h>

#include "fx/probe_layer.hpp"

namespace cantrip::test {
namespace {

constexpr const char* ability = R"("duration": 3, "cast": {"speed": 16, "windup": 0.25})";

PlayedEffect probed(const std::string& layer, const std::string& effect = "") {
  return {one_probe(layer, effect), probe_types()};
}

bool shows(PlayedEffect& played, double seconds) {
  return !played.at(seconds).all<Seen>().empty();
}

TEST(Timing, ImpactIsTheWindupPlusTheFlight) {
  PlayedEffect played = probed(R"("start": "impact")", ability);
  EXPECT_FALSE(shows(played, 0.749));
  EXPECT_EQ(seen_at(played, 0.75).age, 0.0);
  EXPECT_EQ(seen_at(played, 1.0).duration_ticks, to_ticks(2.25));

  played.set("e.speed", "32");
  EXPECT_EQ(seen_at(played, 0.75).age, 0.25);
}

TEST(Timing, DecimalTimesAreExactInTicks) {
  PlayedEffect played =
      probed(R"("start": 20.1, "duration": "d")", R"("duration": 60, "params": {"d": 30.3})");
  EXPECT_EQ(seen_at(played, 21.1).age, 1.0);
  EXPECT_EQ(seen_at(played, 21.1).duration_ticks, ticks_per_second / 10 * 303);
}

TEST(Timing, TheEffectEndsEmissionAndTheTailLivesOn) {
  PlayedEffect played = probed(R"("start": 1, "duration": 9, "linger": 0.5)", R"("duration": 2)");
  EXPECT_EQ(seen_at(played, 2.499).duration_ticks, ticks_per_second);
  EXPECT_FALSE(shows(played, 2.5));
  EXPECT_EQ(played.effect.end_of(played.instance), played.instance.start + to_ticks(2.5));
  EXPECT_FALSE(played.effect.alive(played.instance, played.instance.start - 1));
}

TEST(Timing, AnEffectsDurationMayFollowItsImpact) {
  const PlayedEffect played = probed("", R"("duration": "impact + 2", "cast": {"speed": 4})");
  EXPECT_EQ(played.effect.end_of(played.instance), played.instance.start + to_ticks(4.0));
}

TEST(Timing, AnEndlessEffectKeepsItsPrecisionForAYear) {
  PlayedEffect played = probed("", R"("duration": "Endless")");
  EXPECT_NEAR(seen_at(played, 3e7 + 0.001).age - 3e7, 0.001, 1e-8);
}

TEST(Timing, ALayerMayBeSwitchedByAParameter) {
  PlayedEffect played = probed(R"("enabled": "extra")", R"("params": {"extra": false})");
  EXPECT_FALSE(shows(played, 1.0));
  EXPECT_FALSE(played.parameter("e.a.rate").applies());
  played.set("e.extra", "true");
  EXPECT_TRUE(shows(played, 1.0));
}

TEST(Formulas, StandInForAnyNumber) {
  PlayedEffect played = probed(
      R"("rate": "k * age + distance", "count": "k * 0.9", "life": [1, {"keys": [[0, 2], [4, "k * 2"]]}])",
      R"("params": {"k": 3})");
  const Probe values = seen_at(played, 2.0).values;
  EXPECT_EQ(values.rate, 14.0F);
  EXPECT_EQ(values.count, 3);
  EXPECT_EQ(values.life, (Range{1.0F, 4.0F}));
  EXPECT_EQ(seen_at(played, 2.0).rate_at_one, 11.0F);
  EXPECT_TRUE(seen_at(played, 2.0).fields_vary);
}

TEST(Formulas, KeysEaseAndHoldTheirEnds) {
  const std::vector<std::pair<std::string, float>> eases{
      {"linear", 24}, {"Smooth", 18}, {"step", 8}};
  for (const auto& [ease, quarter_way] : eases) {
    PlayedEffect played = probed(
        R"("duration": 4, "rate": {"keys": [[1, 8], ["span - 1", 72]], "ease": ")" + ease + "\"}");
    EXPECT_EQ(seen_at(played, 0.5).values.rate, 8.0F);
    EXPECT_EQ(seen_at(played, 1.5).values.rate, quarter_way) << ease;
    EXPECT_EQ(seen_at(played, 3.0).values.rate, 72.0F);
  }
}

TEST(Formulas, ColoursFollowParametersAndKeys) {
  PlayedEffect played = probed(
      R"("colors": [[0, "#000000"], [0.5, "hot"]], "tint": {"keys": [[0, "hot"], [2, [0, 0, 1]]]})",
      R"("params": {"hot": {"value": "#ff0000"}})");
  played.set("e.hot", "#00ff00");
  EXPECT_EQ(seen_at(played, 1.0).values.colors.at(0.25F).rgba, vec4(0.0F, 0.5F, 0.0F, 1.0F));
  EXPECT_EQ(seen_at(played, 1.0).values.tint.rgba, vec4(0.0F, 0.5F, 0.5F, 1.0F));
}

TEST(Formulas, AreKeptLegalWhileTheyRun) {
  PlayedEffect spike = probed(R"x("rate": "1 / age")x");
  EXPECT_EQ(seen_at(spike, 0.0).values.rate, 1e6F);
  PlayedEffect played = probed(R"x("count": "1e30 * (age - 1)", "life": ["sqrt(age - 1)", 0.5])x");
  EXPECT_EQ(seen_at(played, 0.0).values.count, 0);
  EXPECT_EQ(seen_at(played, 0.0).values.life, (Range{0.0F, 0.5F}));
  EXPECT_EQ(seen_at(played, 2.0).values.count, 100);
  EXPECT_EQ(seen_at(played, 2.0).values.life, (Range{0.5F, 1.0F}));
}

TEST(Formulas, APeakIsTheSameInEveryFrameAndMissesNoSpike) {
  const std::vector<std::pair<std::string, float>> rates{
      {"70", 70},
      {R"({"keys": [[0, 0], [1, 0], [1.0001, 900], [1.0002, 0]]})", 900},
      {R"({"keys": [[0, 0], [10, 100]]})", 50},
      {R"("abs(age - 1.2345) < 1e-6 ? 800 : 1")", 800}};
  for (const auto& [rate, peak] : rates) {
    PlayedEffect played = probed("\"rate\": " + rate, R"("duration": 5)");
    EXPECT_EQ(seen_at(played, 0.1).peak_rate, peak) << rate;
    EXPECT_EQ(seen_at(played, 4.0).peak_rate, peak) << rate;
  }
}

TEST(Anchors, AnOffsetTurnsWithTheCastAndMayMove) {
  PlayedEffect played = probed(R"("offset": [0, 1, "100 * age"])");
  played.instance.target = {5.0, 0.0, 0.0};
  const Seen seen = seen_at(played, 0.5);
  EXPECT_LT(glm::distance(seen.position, dvec3(50.0, 1.0, 0.0)), 1e-4);
  EXPECT_LT(glm::distance(seen.position_at_start, dvec3(0.0, 1.0, 0.0)), 1e-4);
  EXPECT_TRUE(seen.anchor_varies);
  EXPECT_FALSE(seen.fields_vary);
}

TEST(Anchors, AnAbilityPlaysAtItsTargetUnlessTold) {
  PlayedEffect played = probed("", ability);
  EXPECT_EQ(seen_at(played, 1.0).position, played.instance.target);
  EXPECT_FALSE(seen_at(played, 1.0).anchor_varies);
  played.set("e.a.anchor", "hand");
  EXPECT_EQ(seen_at(played, 1.0).position, dvec3(0.3, 2.0, 0.5));
}

TEST(Anchors, TheFrontLeavesTheHandRunsOnTheGroundAndStays) {
  PlayedEffect played = probed(R"("anchor": "front")", ability);
  played.land.slope = 0.25;
  played.instance.target.y = 2.0;
  EXPECT_EQ(seen_at(played, 0.25).position, dvec3(0.3, 1.25, 0.5));
  EXPECT_EQ(seen_at(played, 0.5).position, dvec3(0.0, 1.0, 4.0));
  EXPECT_EQ(seen_at(played, 2.0).position, played.instance.target);

  constexpr double step = 0.001;
  for (int index = 0; index < 1000; ++index) {
    const dvec3 before = seen_at(played, index * step).position;
    ASSERT_LT(glm::distance(before, seen_at(played, (index + 1) * step).position), 20.0 * step);
  }
}

TEST(Anchors, ACastAtTheCastersFeetFacesAsTheCasterDoes) {
  PlayedEffect played = probed(R"("anchor": "front", "offset": [0, 0, 1])", ability);
  played.instance.target = dvec3(0.0);
  played.instance.caster.rotation = yaw_rotation(pi / 2.0F);
  EXPECT_LT(glm::distance(seen_at(played, 0.25).position, dvec3(1.0, 0.0, 0.0)), 1e-5);
}

TEST(Rolls, DependOnTheSeedAndTheIdButNotOnTheOrder) {
  const auto rolls = [](const char* first, const char* second, uint seed) {
    PlayedEffect played(
        fmt::format(
            R"("layers": [{{"id": "{}", "type": "probe"}}, {{"id": "{}", "type": "probe"}}])",
            first, second),
        probe_types());
    played.instance.seed = seed;
    const std::span<const Seen> seen = played.at(1.0).all<Seen>();
    return std::pair(seen[0].roll, seen[1].roll);
  };
  EXPECT_EQ(rolls("a", "b", 1).first, rolls("b", "a", 1).second);
  EXPECT_NE(rolls("a", "b", 1).first, rolls("a", "b", 1).second);
  EXPECT_NE(rolls("a", "b", 1).first, rolls("a", "b", 2).first);
}

TEST(Edits, AValueReplacesAFormulaUntilItIsRestored) {
  PlayedEffect played = probed(R"("rate": "k * 2")", R"("params": {"k": 3})");
  const Parameter& rate = played.parameter("e.a.rate");
  played.set("e.k", "4");
  EXPECT_EQ(rate.get(), Value(8.0F));
  EXPECT_EQ(rate.setting(), rate.initial);

  played.set("e.a.rate", "5");
  played.set("e.k", "6");
  EXPECT_EQ(seen_at(played, 1.0).values.rate, 5.0F);

  played.set("e.a.rate", "max(k, 10 * age)");
  EXPECT_EQ(seen_at(played, 1.0).values.rate, 10.0F);

  rate.restore(rate.initial);
  EXPECT_EQ(seen_at(played, 1.0).values.rate, 12.0F);
}

TEST(Edits, TheZoneFollowsZoneRadius) {
  const PlayedEffect played = probed("", R"("params": {"zoneRadius": 3}, "cast": {})");
  played.set("e.zoneRadius", "6");
  EXPECT_EQ(played.effect.cast()->radius, 6.0F);
}

}  // namespace
}  // namespace cantrip::test
