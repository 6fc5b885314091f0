#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fx/probe_layer.hpp"

namespace cantrip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::vector<std::string> refusal_of(const std::string& members) {
  return summaries(faults_of([&] { const PlayedEffect played(members, probe_types()); }));
}

TEST(EffectFiles, AllErrorsComeInOneGo) {
  EXPECT_THAT(refusal_of(R"("params": {"k": 2}, "budget": {"particle": 1}, "layers": [
      {"id": "a", "type": "prob", "anything": 1},
      {"id": "b", "type": "probe", "rat": 1, "life": -1, "count": "kk", "tint": "k"},
      {"id": "b", "type": "probe", "rate": "1 - k", "count": 13, "linger": "k / 0"},
      {"id": "c.d"}, 5])"),
              UnorderedElementsAre(
                  "json.unknown-key at budget.particle", "json.unknown-name at layers[0].type",
                  "json.unknown-key at layers[1].rat", "field.out-of-range at layers[1].life",
                  "expr.unknown-name at layers[1].count", "field.color at layers[1].tint",
                  "effect.duplicate-layer at layers[2].id", "field.out-of-range at layers[2].rate",
                  "probe.unlucky at layers[2].count", "field.not-finite at layers[2].linger",
                  "effect.id at layers[3].id", "json.missing-key at layers[3]",
                  "json.wrong-type at layers[4]"));
}

TEST(EffectFiles, AFormulaReadsOnlyWhatIsKnownBeforeIt) {
  const std::vector<std::pair<std::string, std::string>> layers{
      {R"("start": "age")", "effect.unreadable-name at layers[0].start"},
      {R"("duration": "span")", "effect.unreadable-name at layers[0].duration"},
      {R"("spin": "age")", "effect.unreadable-name at layers[0].spin"},
      {R"("spin": {"keys": [[0, 1]]})", "effect.steady at layers[0].spin"},
      {R"("rate": {"keys": [["age", 1]]})", "effect.unreadable-name at layers[0].rate.keys[0][0]"}};
  for (const auto& [layer, fault] : layers) {
    EXPECT_THAT(refusal_of(one_probe(layer)), ElementsAre(fault));
  }
  EXPECT_THAT(refusal_of(one_probe("", R"("cast": {"speed": "impact"})")),
              ElementsAre("effect.unreadable-name at cast.speed"));
}

TEST(EffectFiles, KeysAreChecked) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"keys": []})", "effect.key-count"},
      {R"({"keys": [[1, 0], [0, 1]]})", "effect.key-order"},
      {R"({"keys": [[0, 1], [1, -1]]})", "field.out-of-range"},
      {R"({"keys": [1]})", "json.wrong-type"},
      {R"({"keys": [[0, {"keys": [[0, 1]]}]]})", "json.wrong-type"},
      {R"({"keys": [[0, 1]], "ease": "smoth"})", "json.unknown-name"},
      {R"({"keys": [[0, 1]], "easing": "step"})", "json.unknown-key"}};
  for (const auto& [keys, id] : cases) {
    EXPECT_THAT(refusal_of(one_probe("\"rate\": " + keys)), ElementsAre(HasSubstr(id))) << keys;
    EXPECT_THAT(refusal_of(one_probe("\"life\": " + keys)), ElementsAre(HasSubstr(id))) << keys;
  }
}

TEST(EffectFiles, ParamsAreChecked) {
  EXPECT_THAT(refusal_of(one_probe("", R"("params": {"speed": 1, "radius": 1})")), IsEmpty());
  EXPECT_THAT(
      refusal_of(one_probe("", R"("cast": {}, "params": {"speed": 1, "radius": 1, "age": 1,
      "my size": 1, "a": {"value": 9, "max": 5}, "b": {"value": 2, "min": 2, "max": 1}, "c": {}})")),
      ElementsAre("effect.param-clash at params.speed", "effect.param-clash at params.age",
                  "effect.param-name at params.my size", "field.out-of-range at params.a.value",
                  "json.out-of-range at params.b.max", "json.missing-key at params.c"));
}

TEST(EffectFiles, TheCastIsReadAndChecked) {
  const PlayedEffect played(
      one_probe("", R"("cast": {"shape": "Zone", "key": "N", "glyph": [[[0, 1], [0.5, 0]]]})"),
      probe_types());
  EXPECT_EQ(played.effect.cast()->key, "N");
  EXPECT_EQ(played.effect.cast()->glyph, (Glyph{{{0.0F, 1.0F}, {0.5F, 0.0F}}}));
  EXPECT_THAT(
      refusal_of(
          one_probe("", R"("cast": {"range": 2, "minRange": 3, "glyph": [[[0, 0], [2, 0]]]})")),
      ElementsAre("effect.glyph at cast.glyph[0][1]", "effect.cast-range at cast.minRange"));
}

TEST(EffectFiles, WhatCanNeverShowWarns) {
  const PlayedEffect played(one_probe(R"("spin": 1, "start": 9)", R"("duration": 2)"),
                            probe_types());
  EXPECT_THAT(
      summaries(played.report.warnings),
      ElementsAre("field.no-effect at layers[0].spin", "effect.late-layer at layers[0].start"));
}

TEST(Budgets, HoldAtLoadAtThePeakAndAtFullRange) {
  const auto refusal = [](const std::string& rate) {
    return refusal_of(
        one_probe("\"rate\": " + rate, R"("budget": {"particles": 100}, "cast": {"range": 20})"));
  };
  EXPECT_THAT(refusal("100"), IsEmpty());
  for (const char* rate : {"101", R"({"keys": [[0, 0], [1, 101], [2, 0]]})", R"("distance * 6")"}) {
    EXPECT_THAT(refusal(rate), ElementsAre("effect.over-budget at budget.particles")) << rate;
  }
}

TEST(Budgets, CountOnlyLayersThatOverlap) {
  const PlayedEffect played(R"("layers": [{"id": "a", "type": "probe", "rate": 30, "duration": 1},
                                          {"id": "b", "type": "probe", "rate": 40, "start": 2}])",
                            probe_types());
  EXPECT_EQ(played.effect.budget().particles, 40U);
  played.set("e.a.linger", "1.5");
  EXPECT_EQ(played.effect.budget().particles, 70U);
}

TEST(Budgets, AnEditThatBreaksARuleIsUndone) {
  PlayedEffect played(
      one_probe(R"("rate": "k - 1")", R"("params": {"k": 51}, "budget": {"particles": 100})"),
      probe_types());
  EXPECT_THAT(summaries(faults_of([&] { played.set("e.k", "200"); })),
              ElementsAre("effect.over-budget at e.k"));
  EXPECT_THAT(faults_of([&] { played.set("e.k", "0"); }).at(0).cause,
              HasSubstr("e.a.rate: -1 is negative"));
  EXPECT_THROW(played.set("e.a.rate", "500"), Error);
  EXPECT_EQ(seen_at(played, 1.0).values.rate, 50.0F);
  EXPECT_EQ(played.parameter("e.a.rate").setting().formula, "\"k - 1\"");
}

}  // namespace
}  // namespace cantrip::test
