// Casts, edits, takes and presets.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>

#include "draw/light.shared.h"
#include "draw/mark.shared.h"
#include "playground.hpp"
#include "scene/library.hpp"

namespace cantrip::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

using Casts = Playground;
using Takes = Playground;
using Revisions = Playground;
using Presets = Playground;
using Subjects = Playground;

constexpr std::string_view lamp_effect = R"({
  "format": "cantrip.effect/1", "id": "lamp", "duration": "endless",
  "layers": [{ "id": "a", "type": "light" }]
})";

std::size_t lights_at(Scene& scene, double seconds) {
  return frame_at(scene, seconds).list.all<PointLight>().size();
}

float number_at(Scene& scene, double seconds, std::string_view path) {
  scene.seek(to_ticks(seconds));
  return std::get<float>(find_parameter(scene.parameters(), path).get());
}

TEST_F(Casts, ObeyRangeMinRangeAndCooldownAndSayWhich) {
  setup.casts = {{"beacon", to_ticks(0.0), {0, 12.1}},
                 {"beacon", to_ticks(0.1), {1, 1}},
                 {"beacon", to_ticks(0.2), {0, 12}},
                 {"beacon", to_ticks(1.2) - 1, {0, 8}},
                 {"beacon", to_ticks(1.2), {2, 0}}};
  const auto scene = load();
  EXPECT_THAT(report.warnings, ElementsAre(has_id("cast.too-far"), has_id("cast.too-near"),
                                           AllOf(has_id("cast.cooling-down"), says("1.2 s"))));
  EXPECT_EQ(scene->cast_counts(to_ticks(0.15)).alive, 0U);
  EXPECT_EQ(scene->cast_counts(to_ticks(1.3)).alive, 2U);
}

TEST_F(Casts, StayAcceptedOrRefusedWhateverIsEditedLater) {
  use_take(R"({"t": 0, "cast": "beacon"}, {"t": 0.1, "set": "beacon.range", "value": 5},
              {"t": 0.2, "set": "beacon.cooldown", "value": 0}, {"t": 0.5, "cast": "beacon", "at": [0, 4]},
              {"t": 1.1, "cast": "beacon"}, {"t": 1.2, "set": "beacon.range", "value": 12})");
  const auto scene = load();
  EXPECT_THAT(report.warnings, ElementsAre(AllOf(has_id("cast.cooling-down"), says("events[3]")),
                                           has_id("cast.too-far")));
  EXPECT_EQ(scene->cast_counts(to_ticks(1.3)).alive, 1U);
}

TEST_F(Casts, CoolDownLinearly) {
  const auto scene = load();
  const uint beacon = ability_index(*scene, "beacon");
  ASSERT_FALSE(scene->cast(to_ticks(2.0), beacon, {0, 0, 8}));
  EXPECT_EQ(scene->cooldown(to_ticks(1.9), beacon).seconds_left, 0.0);
  EXPECT_DOUBLE_EQ(scene->cooldown(to_ticks(2.25), beacon).seconds_left, 0.75);
  EXPECT_FLOAT_EQ(scene->cooldown(to_ticks(2.25), beacon).share_left, 0.75F);
  EXPECT_EQ(scene->cooldown(to_ticks(3.0), beacon).seconds_left, 0.0);
}

TEST_F(Casts, ThatHadEndedLiveAgainWhenTheyAreSlowed) {
  setup.casts = {{"beacon", 0}};
  const auto scene = load();
  ASSERT_EQ(lights_at(*scene, 8.5), 0U);
  set_value(*scene, 8.5, "beacon.speed", 1.0F);  // Now it lands after 8 s.
  EXPECT_EQ(lights_at(*scene, 8.5), 1U);
  EXPECT_EQ(lights_at(*scene, 8.4), 0U);
}

TEST_F(Casts, StopCountingOnceOnlyTheirStainIsLeft) {
  setup.effects = {folder.write("soot.effect.json", R"({"format": "cantrip.effect/1", "id": "soot",
      "duration": 1, "layers": [{"id": "glow", "type": "light", "fade": 1},
                                {"id": "stain", "type": "mark", "coolTime": 1, "fadeTime": 9}]})")};
  setup.casts = {{"soot"}};
  const auto scene = load();
  EXPECT_EQ(scene->cast_counts(to_ticks(1.9)).alive, 1U);
  EXPECT_EQ(scene->cast_counts(to_ticks(2.1)).alive, 0U);
  EXPECT_EQ(frame_at(*scene, 5.0).list.all<Mark>().size(), 1U);
}

TEST_F(Casts, LeaveALayerAtTheFootingThatItStartedOn) {
  setup.effects = {folder.write("step.effect.json", R"({"format": "cantrip.effect/1", "id": "step",
      "cast": {"shape": "self"},
      "layers": [{"id": "print", "type": "mark", "start": 1, "anchor": "footing"}]})")};
  use_take(R"({"t": 0, "cast": "step"}, {"t": 0, "walk": [1, 0]})");
  const auto scene = load();
  scene->seek(to_ticks(1.0));
  const double stood = scene->standing_place().x;
  const Frame later = frame_at(*scene, 3.0);
  EXPECT_GT(scene->standing_place().x, stood + 2.0);
  EXPECT_NEAR(later.list.origin.x + later.list.all<Mark>()[0].centre.x, stood, 1e-3);
}

TEST_F(Casts, RollDifferentlyForEachSeed) {
  setup.what = folder.write("spray.json", R"({"format": "cantrip.effect/1", "id": "spray",
                                 "layers": [{"id": "a", "type": "particles", "rate": 10}]})");
  const Look first = look_of(*load(), 1.0);
  EXPECT_EQ(look_of(*load(), 1.0), first);
  setup.seed = 1;
  EXPECT_NE(look_of(*load(), 1.0), first);
}

TEST_F(Takes, ApplyASetFromItsTickOn) {
  use_take(
      R"({"t": 2, "set": "post.exposure", "value": 3}, {"t": 1, "set": "post.exposure", "value": 2})");
  setup.sets = {{"post.exposure", "0.5"}};
  const auto scene = load();
  Frame frame;
  for (const auto& [time, exposure] : {std::pair{2 * ticks_per_second, 3.0F},
                                       {ticks_per_second - 1, 0.5F},
                                       {2 * ticks_per_second - 1, 2.0F},
                                       {0, 0.5F},
                                       {ticks_per_second, 2.0F}}) {
    scene->evaluate(time, frame);
    EXPECT_EQ(frame.settings.post.exposure, exposure) << time;
  }
}

TEST_F(Takes, GiveTheFramesThatTheSameActsDoLive) {
  const auto live = load();
  const uint beacon = ability_index(*live, "beacon");
  ASSERT_FALSE(live->cast(to_ticks(0.2), beacon, {3, 0, 7}));
  ASSERT_TRUE(live->cast(to_ticks(0.4), beacon, {3, 0, 7}));
  set_value(*live, 0.9, "beacon.zoneRadius", 5.0F);
  set_value(*live, 0.9, "beacon.zoneRadius", 6.0F);
  live->set_orbit(to_ticks(1.0), 400.0F, 120.0F, 9.0F);
  ASSERT_FALSE(live->cast(to_ticks(1.3), beacon, {-5, 0, 0}));

  use_take(
      R"({"t": 0.2, "cast": "beacon", "at": [3, 7]}, {"t": 0.9, "set": "beacon.zoneRadius", "value": 6},
              {"t": 1, "set": "camera.yaw", "value": 40}, {"t": 1, "set": "camera.pitch", "value": 89},
              {"t": 1, "set": "camera.distance", "value": 9}, {"t": 1.3, "cast": "beacon", "at": [-5, 0]})");
  const auto replay = load();
  for (const double seconds : {0.0, 0.3, 0.95, 1.4, 2.5}) {
    EXPECT_EQ(look_of(*live, seconds), look_of(*replay, seconds)) << seconds;
  }
}

TEST_F(Takes, GiveTheSameFrameWhateverWasEvaluatedBefore) {
  std::string events = R"({"t": 0, "arm": "beacon"})";
  for (int step = 0; step < 40; ++step) {
    events += fmt::format(R"(, {{"t": {0}, "cast": "beacon", "at": [{1}, 5]}},
                               {{"t": {0}, "set": "beacon.speed", "value": {2}}},
                               {{"t": {0}, "set": "character.lunge", "value": {3}}})",
                          step * 0.35, step % 9 - 4, 2 + step % 7, step % 3);
  }
  use_take(events);
  const auto in_order = load();
  constexpr int moments = 150;
  std::vector<Look> expected;
  expected.reserve(moments);
  for (int moment = 0; moment < moments; ++moment) {
    expected.push_back(look_of(*in_order, moment * 0.11));
  }

  const auto shuffled = load();
  Frame frame;
  EXPECT_TRUE(rc::check([&] {
    const int moment = *rc::gen::resize(100, rc::gen::inRange(0, moments));
    shuffled->evaluate(to_ticks(moment * 0.11), frame);
    RC_ASSERT(frame.settings == expected[moment].settings);
    RC_ASSERT(frame.list.fingerprint() == expected[moment].drawn);
  }));
}

TEST_F(Takes, RollWithTheirOwnSeedUnlessOneIsGiven) {
  const auto look_with = [&](uint own, std::optional<uint> given) {
    setup.take =
        folder.write("seeded.json", fmt::format(R"({{"format": "cantrip.take/1", "seed": {},
        "events": [{{"t": 0, "cast": "pyre"}}]}})",
                                                own));
    setup.seed = given;
    return look_of(*load(), 1.5);
  };
  const Look with_seven = look_with(0, 7);
  const Look with_zero = look_with(0, std::nullopt);
  EXPECT_NE(with_seven, with_zero);
  EXPECT_EQ(look_with(7, std::nullopt), with_seven);
  EXPECT_EQ(look_with(7, 0), with_zero);
}

TEST_F(Takes, PlayAnAcceptedCastWhateverItsRangeAndCooldown) {
  use_take(R"({"t": 0, "cast": "beacon", "at": [0, 13], "accepted": true},
              {"t": 0.1, "cast": "beacon", "at": [0, 1], "accepted": true},
              {"t": 0.2, "cast": "beacon", "accepted": false})");
  const auto scene = load();
  EXPECT_THAT(report.warnings, ElementsAre(AllOf(has_id("cast.cooling-down"), says("events[2]"))));
  EXPECT_EQ(scene->cast_counts(to_ticks(0.3)).alive, 2U);
}

TEST_F(Takes, KeepAnAcceptedCastWhenSomethingIsDoneBeforeIt) {
  use_take(R"({"t": 1, "cast": "beacon", "at": [0, 13], "accepted": true})");
  const auto scene = load();
  scene->walk(to_ticks(0.5), {0.0, -1.0});
  EXPECT_EQ(scene->cast_counts(to_ticks(1.2)).alive, 1U);
}

TEST_F(Takes, AMarkerChangesNothingAndIsNamedByText) {
  use_take(R"({"t": 0, "cast": "beacon"})");
  const Look unmarked = look_of(*load(), 1.0);
  use_take(R"({"t": 0, "cast": "beacon"}, {"t": 0.5, "marker": "impact"})");
  EXPECT_EQ(look_of(*load(), 1.0), unmarked);
  EXPECT_THAT(report.warnings, IsEmpty());
  use_take(R"({"t": 0.5, "marker": 3})");
  EXPECT_THAT(load_errors(), ElementsAre(says("events[0].marker")));
}

TEST_F(Revisions, SayWhatCameOfEachEventAndLeaveOutTheSubject) {
  setup.what = "beacon";
  const std::vector<std::string> events{
      R"({"t": 0, "cast": "gone"})", R"({"t": 0, "marker": "start"})",
      R"({"t": 0.5, "cast": "beacon"})", R"({"t": 1, "set": "beacon.minRange", "value": 20})",
      R"({"t": 2, "cast": "beacon"})"};
  using enum EventOutcome;
  EXPECT_THAT(load()->revise({.events = events}),
              ElementsAre(unplayable, played, refused, unplayable, played));
}

TEST_F(Revisions, AllowEditsThatHoldOnlyTogetherAsATakeDoes) {
  const auto scene = load();
  EXPECT_THAT(scene->revise({.events = {R"({"t": 1, "set": "beacon.minRange", "value": 20})",
                                        R"({"t": 1, "set": "beacon.range", "value": 30})"}}),
              ElementsAre(EventOutcome::played, EventOutcome::played));
  EXPECT_EQ(number_at(*scene, 1.0, "beacon.minRange"), 20.0F);
}

TEST_F(Revisions, PlayTheSubjectAtTheStartWhereverTheCasterHadGot) {
  setup.what = folder.write("lamp.json", lamp_effect);
  const auto scene = load();
  const Look first = look_of(*scene, 1.0);
  scene->walk(0, {1.0, 0.0});
  scene->seek(to_ticks(10.0));
  scene->revise({});
  EXPECT_EQ(look_of(*scene, 1.0), first);
}

TEST_F(Takes, ReportEveryFaultInOneGo) {
  use_take(R"({"t": -1, "cast": "beacn"}, {"t": 1, "set": "post.grian", "value": 0},
              {"t": 2, "cast": "beacon", "att": [0, 1]}, {"t": 3},
              {"t": 4, "camera": {"pos": [1, 1, 1], "look": [1, 1, 1]}},
              {"t": 5, "set": "beacon.zoneRadius", "value": 99})");
  EXPECT_THAT(load_errors(), UnorderedElementsAre(
                                 says("events[0].t"), AllOf(says("events[0].cast"), says("beacon")),
                                 says("post.grain"), says("att"), has_id("take.no-action"),
                                 has_id("camera.no-direction"), says("events[5].value")));
}

TEST_F(Takes, RefuseAnEditThatWouldFailOnlyWhenItsTimeCame) {
  use_take(R"({"t": 30, "set": "character.idleClip", "value": "Idel"})");
  EXPECT_THAT(load_errors(), ElementsAre(AllOf(says("events[0]"), says("Idle"), says("Walk"))));
}

TEST_F(Takes, ARefusedLiveEditLeavesNoTrace) {
  const auto scene = load();
  const Look before = look_of(*scene, 2.0);
  EXPECT_THROW(set_value(*scene, 1.0, "character.hand", std::string("paw")), Error);
  EXPECT_THROW(set_value(*scene, 1.0, "camera.distance", -1.0F), Error);
  EXPECT_EQ(look_of(*scene, 2.0), before);
}

TEST_F(Presets, NestOrDotTheirPathsAndGiveWayToSet) {
  setup.preset = folder.write("p.json", R"({"format": "cantrip.preset/1", "camera.fov": 30,
      "beacon": {"zoneRadius": 6, "palm": {"radius": 2}}, "post": {"exposure": 2}})");
  setup.sets = {{"post.exposure", "4"}};
  const auto scene = load();
  EXPECT_EQ(number_at(*scene, 0, "camera.fov"), 30.0F);
  EXPECT_EQ(number_at(*scene, 0, "beacon.zoneRadius"), 6.0F);
  EXPECT_EQ(number_at(*scene, 0, "beacon.palm.radius"), 2.0F);
  EXPECT_EQ(number_at(*scene, 0, "post.exposure"), 4.0F);
}

TEST_F(Presets, WarnOfANameThatIsGoneWithTheNearestAndLoadTheRest) {
  setup.preset = folder.write(
      "p.json", R"({"format": "cantrip.preset/1", "psot": {"grain": 0}, "camera.fov": 30})");
  const auto scene = load();
  EXPECT_THAT(report.warnings,
              ElementsAre(AllOf(has_id("parameter.unknown"), says("p.json"), says("post.grain"))));
  EXPECT_EQ(number_at(*scene, 0, "camera.fov"), 30.0F);
}

TEST_F(Presets, StillRefuseAValueThatIsOutOfRange) {
  setup.preset = folder.write("p.json", R"({"format": "cantrip.preset/1", "camera.fov": -1})");
  EXPECT_THAT(load_errors(), ElementsAre(says("camera.fov")));
}

TEST_F(Presets, PointToTheLayerThatHasAFieldNamedOnItsEffect) {
  setup.sets = {{"gate.span", "5"}};
  EXPECT_THAT(load_errors(), ::testing::ElementsAre(says("gate.arch.span")));
}

TEST_F(Presets, KeepToABudgetOnlyOnceAllValuesAreIn) {
  setup.what = folder.write("spray.json", R"({"format": "cantrip.effect/1", "id": "spray",
      "budget": {"particles": 500}, "layers": [{"id": "a", "type": "particles", "rate": 100, "life": 2}]})");
  setup.sets = {{"spray.a.rate", "1000"}};
  EXPECT_THAT(load_errors(), ElementsAre(says("budget")));
  setup.sets.push_back({"spray.a.life", "0.2"});
  EXPECT_THAT(load_errors(), IsEmpty());
}

TEST_F(Presets, BlameTheValueThatBrokeARuleAndNotItsNeighbour) {
  setup.sets = {{"beacon.zoneRadius", "4"}, {"beacon.minRange", "20"}, {"beacon.speed", "9"}};
  EXPECT_THAT(load_errors(), ::testing::ElementsAre(says("beacon.minRange")));
}

TEST_F(Subjects, AnAbilityIsCastAtTheUsualPointOrAsNearAsItReaches) {
  setup.what = "beacon";
  for (const auto& [range, expected] : {std::pair{"12", 8.0}, {"5", 5.0}}) {
    setup.sets = {{"beacon.range", range}};
    const Frame frame = frame_at(*load(), 1.0);
    EXPECT_NEAR(frame.list.all<PointLight>().back().position.z + frame.list.origin.z, expected,
                1e-4);
  }
}

TEST_F(Subjects, APlainEndlessEffectStandsAtTheOrigin) {
  setup.what = folder.write("lamp.json", lamp_effect);
  const auto scene = load();
  const Frame frame = frame_at(*scene, 1000.0);
  ASSERT_EQ(frame.list.all<PointLight>().size(), 1U);
  EXPECT_NEAR(frame.list.all<PointLight>()[0].position.z + frame.list.origin.z, 0.0, 1e-4);
  EXPECT_EQ(scene->cast_counts(to_ticks(1000.0)).standing, 1U);
}

TEST_F(Subjects, AScenarioHasOnlyItsOwnEntities) {
  setup.what = folder.write("bare.json", R"({"entities": [{"type": "Caster"}]})");
  const Frame frame = frame_at(*load(), 0.0);
  EXPECT_FALSE(frame.settings.has_floor);
  EXPECT_EQ(frame.list.models.size(), 1U);
}

TEST_F(Subjects, AScenarioReportsEveryFaultInOneGo) {
  setup.what = folder.write("bad.json", R"({"entities": [{"type": "stag"}, {"type": "caster"},
      {"type": "caster"}, {"type": "view", "name": "a", "pos": [0, 1], "look": [0, 0, 0]}]})");
  EXPECT_THAT(load_errors(), UnorderedElementsAre(says("stage"), has_id("scenario.repeated-entity"),
                                                  says("entities[3].pos")));
}

TEST_F(Subjects, AnEffectMayNotTakeTheIdOfTheScenesOwnParameters) {
  setup.what = folder.write("post.json", R"({"format": "cantrip.effect/1", "id": "post",
                                             "layers": [{"id": "a", "type": "light"}]})");
  EXPECT_THAT(load_errors(), ElementsAre(has_id("effect.reserved-id")));
}

TEST_F(Subjects, AFileInTheContentFolderShipsWithNoRebuild) {
  folder.write("content/effects/lamp.effect.json", lamp_effect);
  setup.what = "lamp";
  EXPECT_THAT(load_errors(), ElementsAre(has_id("scene.unknown-subject")));
  setenv("CANTRIP_CONTENT", (folder.path() / "content").c_str(), 1);
  EXPECT_THAT(load_errors(), IsEmpty());
  unsetenv("CANTRIP_CONTENT");
}

TEST(Content, ShipsWithNoWarning) {
  Report report;
  shipped_effects(report);
  for (const ShippedScenario& shipped : shipped_scenarios(report)) {
    const Scene scene({.what = shipped.id}, report);
  }
  EXPECT_THAT(report.warnings, IsEmpty());
}

}  // namespace
}  // namespace cantrip::test
