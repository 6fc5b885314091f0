#include <gmock/gmock.h>

#include <set>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "evidence/captures.hpp"
#include "evidence/checks.hpp"
#include "evidence/pixels.hpp"
#include "evidence/stills.hpp"
#include "scene/trace.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// "outcome: summary".
std::string told_of(const Evidence& evidence, std::string_view name) {
  const auto check = std::ranges::find(evidence.checks, name, &EvidenceCheck::name);
  if (check == evidence.checks.end()) {
    return "absent";
  }
  return fmt::format("{}: {}", check_outcome_names.at(static_cast<std::size_t>(check->outcome)),
                     check->summary);
}

std::vector<Fact> stills_of(const Evidence& evidence, std::string_view id) {
  for (const Fact section : Fact(&evidence.facts)["sections"].items()) {
    if (section["id"].text() == id) {
      return section["pictures"].items();
    }
  }
  return {};
}

Bitmap decoded(const Evidence& evidence, Fact still) {
  const auto file = std::ranges::find(evidence.files, still["file"].text(), &EvidenceFile::name);
  return decode_bitmap(file->bytes, file->name);
}

/// The ball is the only red thing on the stage.
double red_share(const Bitmap& picture) {
  const auto is_red = [](Rgba8 pixel) { return pixel.r > 150 && pixel.r > pixel.b + 50; };
  return static_cast<double>(std::ranges::count_if(picture.pixels, is_red)) /
         static_cast<double>(picture.pixels.size());
}

TEST(Gather, AnEmptyBriefFailsNothingOfAQuietEffect) {
  for (const EvidenceCheck& check : test::ball_evidence().checks) {
    EXPECT_NE(check.outcome, CheckOutcome::fail) << check.summary;
  }
  EXPECT_THAT(told_of(test::ball_evidence(), "flash"),
              HasSubstr("pass: passes wcag over its whole"));
  EXPECT_THAT(told_of(test::ball_evidence(), "variants"), HasSubstr("warning: ball lacks"));
}

TEST(Gather, AnEffectsBoundariesAreThoseOfItsCastRules) {
  std::vector<std::pair<double, std::string>> moments;
  for (const Fact still : stills_of(test::ball_evidence(), "boundaries")) {
    moments.emplace_back(std::round(still["time"].number() * 1e6) / 1e6, still["caption"].text());
  }
  // It winds up for 0.1 s, and flies 4 m at 40 m/s.
  ASSERT_EQ(moments.size(), 4);
  EXPECT_THAT(std::span(moments).first(3),
              ElementsAre(std::pair(0.0, "the cast"), std::pair(0.1, "release"),
                          std::pair(0.2, "impact; core starts; zone starts")));
}

TEST(Gather, ALayerAloneShowsItselfAndNoOther) {
  const Evidence& evidence = test::ball_evidence();
  const std::vector<Fact> layers = stills_of(evidence, "layers");
  ASSERT_EQ(layers.size(), 2);
  EXPECT_GT(red_share(decoded(evidence, layers[0])), 0.005);
  EXPECT_EQ(red_share(decoded(evidence, layers[1])), 0.0);
  EXPECT_EQ(red_share(decoded(evidence, stills_of(evidence, "source").back())), 0.0);
}

TEST(Gather, AStopDrainsForAParticlesLifeAndACancellationLeavesNothing) {
  const Evidence& evidence = test::ball_evidence();
  const std::vector<Fact> stills = stills_of(evidence, "interruption");
  ASSERT_EQ(stills.size(), 5);
  EXPECT_GT(red_share(decoded(evidence, stills[0])), 0.002);
  EXPECT_EQ(stills[3]["caption"].text(), "drained after 0.20 s (0 playing)");
  EXPECT_EQ(red_share(decoded(evidence, stills[3])), 0.0);
  EXPECT_EQ(stills[4]["ticks"].number(), stills[0]["ticks"].number());
  EXPECT_EQ(red_share(decoded(evidence, stills[4])), 0.0);
}

TEST(Gather, ABlackIndicatorIsLostOnTheDarkStageAlone) {
  const std::vector<Fact> readings = Fact(&test::ball_evidence().facts)["contrast"].items();
  ASSERT_EQ(readings.size(), 4);
  EXPECT_GT(readings[0]["ratio"].number(), 3.0) << "the aim indicator, on the dark stage";
  EXPECT_LT(readings[2]["ratio"].number(), 3.0);
  EXPECT_GT(readings[3]["ratio"].number(), readings[2]["ratio"].number());
  EXPECT_THAT(told_of(test::ball_evidence(), "contrast"), HasSubstr("ball.zone has"));
}

TEST(Gather, AnIndicatorIsMeasuredInTheLooksThatHaveIt) {
  test::subjects().write("edge.effect.json", R"({
    "format": "cantrip.effect/1", "id": "edge", "duration": 0.2, "layers": [
      { "id": "faint", "type": "indicator", "variants": { "highContrast": { "enabled": false } } },
      { "id": "bold", "type": "indicator", "enabled": false,
        "variants": { "highContrast": { "enabled": true } } }]})");
  const Evidence evidence = test::capture("edge.effect.json", R"({"minContrast": 21})");
  const std::vector<Fact> readings = Fact(&evidence.facts)["contrast"].items();
  ASSERT_EQ(readings.size(), 4) << "each layer in one look, on both stages";
  EXPECT_THAT(told_of(evidence, "contrast"), HasSubstr("edge.bold has"));
  EXPECT_THAT(evidence.facts.dump(), HasSubstr("bold (indicator), in highContrast"));
}

TEST(Gather, NothingIsCoveredBeforeTheImpactOrAfterTheEnd) {
  const Fact look = Fact(&test::ball_evidence().facts)["coverage"]["looks"].item(0);
  EXPECT_EQ(look["shares"].item(1).number(), 0.0);
  EXPECT_EQ(look["shares"].items().back().number(), 0.0);
  EXPECT_GT(look["peak"].number(), 0.01);
}

TEST(Gather, EachDemandThatIsNotMetFails) {
  const Evidence& evidence = test::strobe_evidence();
  EXPECT_THAT(told_of(evidence, "budget"), HasSubstr("fail: in strobe with reducedFlash, up to"));
  EXPECT_THAT(told_of(evidence, "speed"), HasSubstr("fail: loading"));
  EXPECT_THAT(told_of(evidence, "view"), HasSubstr("fail: from 900 m, reducedFlash"));
  EXPECT_THAT(told_of(evidence, "coverage"), HasSubstr("fail: plain covers"));
  EXPECT_THAT(told_of(evidence, "keep-clear"), HasSubstr("fail: plain covers"));
  EXPECT_THAT(told_of(evidence, "variants"), HasSubstr("fail: strobe lacks highContrast, which"));
}

TEST(Gather, AStrobeIsFoundThoughThePlaybackIsTooSlowToShowIt) {
  const Evidence& evidence = test::strobe_evidence();
  const std::string told = told_of(evidence, "flash");
  EXPECT_THAT(told, HasSubstr("warning: plain fails bt1702"));
  EXPECT_THAT(told, HasSubstr("reducedFlash passes"));
  const Fact facts(&evidence.facts);
  EXPECT_GE(facts["settings"]["screening"]["fps"].number(), 30);
  EXPECT_TRUE(facts["playback"].item(0)["failsFlash"].is_true());
  EXPECT_FALSE(facts["playback"].item(1)["failsFlash"].is_true());
}

TEST(Gather, AnActionsStillsFallOnTheTicksThatItsSchedulerTells) {
  Subject subject(test::subjects().path() / "throw.action.json");
  std::set<Ticks> told;
  for (const TraceEvent& event : Tracer(subject.scene()).advance_to(subject.end())) {
    using enum Boundary;
    for (const Boundary kind : {step_enter, marker, cue_start, cue_end, motion_end}) {
      if (event.boundary.kind == kind) {
        told.insert(event.time);
      }
    }
  }
  std::set<Ticks> shown;
  for (const Fact still : stills_of(test::throw_evidence(), "boundaries")) {
    shown.insert(std::llround(still["ticks"].number()));
  }
  EXPECT_EQ(shown, told);
  EXPECT_EQ(shown.size(), 5);
}

TEST(Gather, AnActionHasEverySectionAndNoPathOfThisMachine) {
  const Evidence& evidence = test::throw_evidence();
  std::vector<std::string_view> ids;
  for (const Fact section : Fact(&evidence.facts)["sections"].items()) {
    ids.push_back(section["id"].text());
  }
  EXPECT_THAT(ids, ElementsAre("source", "boundaries", "cues", "layers", "tails", "actors",
                               "interruption", "vision", "coverage"));
  const std::string facts = evidence.facts.dump();
  EXPECT_THAT(facts, Not(HasSubstr(test::subjects().path().filename().string())));
  EXPECT_TRUE(Fact(&evidence.facts)["speed"]["results"].item(0)["baseline"]);

  std::set<std::string> names;
  for (const EvidenceFile& file : evidence.files) {
    EXPECT_TRUE(names.insert(file.name).second);
    EXPECT_THAT(facts, HasSubstr('"' + file.name + '"'));
  }
}

TEST(Gather, OfThousandsOfBoundariesTheFirstPassIsKeptAndTheRestAreCounted) {
  const test::ScratchFolder folder;
  Subject subject(folder.write("many.action.json", R"({
    "format": "cantrip.action/1", "id": "many",
    "steps": [{ "id": "jab", "clip": "Cast_Thrust", "to": 0.5, "repeat": 1000 }] })"));
  gpu::Device device(test::validated_options());
  Darkroom darkroom(device, subject, settle_capture({.size = uvec2(32)}, true, subject));
  Album album([](std::string_view) {});
  show_boundaries(darkroom, {}, album);

  const JsonValue sections = album.sections();
  const Fact section = Fact(&sections).item(0);
  EXPECT_EQ(section["pictures"].item(1)["caption"].text(), "marker release in jab, pass 1");
  EXPECT_EQ(section["pictures"].items().back()["caption"].text(), "the motion ends");
  EXPECT_EQ(section["leftOut"].text(), "1977 of the 2001 moments are left out.");
  EXPECT_EQ(darkroom.settings().screening_length, 60 * ticks_per_second);
}

TEST(Gather, AShortPlaybackNeverShortensTheScreening) {
  const test::ScratchFolder folder;
  const auto screened = [&](std::string_view duration) {
    const Subject subject(folder.write("lamp.effect.json",
                                       fmt::format(R"({{"format": "cantrip.effect/1", "id": "lamp",
            "duration": {}, "layers": [{{"id": "glow", "type": "light"}}]}})",
                                                   duration)));
    return to_seconds(settle_capture({.seconds = 0.5}, true, subject).screening_length);
  };
  EXPECT_GE(screened("9"), 9.0);
  EXPECT_GE(screened(R"("endless")"), 6.0);
}

TEST(Gather, AScenarioIsNoSubject) {
  const test::ScratchFolder folder;
  const Path file = folder.write("empty.scenario.json", R"({"entities": []})");
  EXPECT_EQ(test::faults_of([&] { gather_evidence({file}); }).at(0).id, "evidence.no-subject");
}

}  // namespace
}  // namespace cantrip
