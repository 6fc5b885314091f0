#include "bench/compare.hpp"

#include <gmock/gmock.h>

#include <fmt/core.h>

#include "bench/peak.hpp"
#include "bench/subject.hpp"
#include "bench/turns.hpp"
#include "draw/coat.hpp"
#include "fx/package/asset_cache.hpp"
#include "schema/json.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"
#include "support/gpu.hpp"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr float wide_aspect = 16.0F / 9.0F;

/// One burst of still particles at half a second, which last a second.
std::string puff_text(uint count, std::string_view cast_block = "") {
  return fmt::format(R"({{"format": "cantrip.effect/1", "id": "puff", "duration": 2, {}
    "layers": [{{"id": "motes", "type": "particles", "start": 0.5, "rate": 0, "count": {},
                 "life": 1, "speed": 0, "gravity": [0, 0, 0]}}]}})",
                     cast_block, count);
}

void bring_to_peak(Peak& peak, Frame& frame) {
  peak.gather();
  peak.advance();
  peak.draw(frame);
}

SpeedLine line_with(double baseline, double candidate, SpeedScope scope = SpeedScope::cpu) {
  return {.scope = scope,
          .candidate = {{candidate}, candidate},
          .baseline = SpeedSeries{{baseline}, baseline}};
}

std::string report_as_json(const SpeedReport& report) {
  JsonWriter out;
  write_speed_report(out, report);
  return out.text();
}

TEST(Turns, SidesAlternateAsAbbaWithinARunAndFromOneRunToTheNext) {
  std::string order;
  const Contest contest{.moments = 3, .take_turn = [&](uint side, uint moment) {
                          order += fmt::format("{}{} ", side == 0 ? 'A' : 'B', moment);
                          return TurnTime{};
                        }};
  time_run(contest, 0);
  time_run(contest, 1);
  EXPECT_EQ(order, "A0 B0 B1 A1 A2 B2 B0 A0 A1 B1 B2 A2 ");
}

TEST(Turns, AMachineThatSlowsEvenlyFavoursNeitherSide) {
  double time = 0.0;
  const Contest contest{.moments = 4,
                        .take_turn = [&](uint, uint) { return TurnTime{.cpu = ++time}; }};
  const std::vector<TurnTime> figures = time_run(contest, 0);
  EXPECT_DOUBLE_EQ(figures[0].cpu, 4.5);
  EXPECT_DOUBLE_EQ(figures[1].cpu, 4.5);
}

TEST(Turns, AFigureIsTheMeanOverTheMomentsOfTheMedianOfTheirRepeats) {
  const std::array times{1.0, 900.0, 2.0, 10.0, 0.0, 30.0};
  std::size_t next = 0;
  const Contest contest{.sides = 1, .moments = 2, .repeats = 3, .take_turn = [&](uint, uint) {
                          const double time = times.at(next++);
                          return TurnTime{time, 2.0 * time};
                        }};
  const TurnTime figure = time_run(contest, 0).at(0);
  EXPECT_DOUBLE_EQ(figure.cpu, (2.0 + 10.0) / 2.0);
  EXPECT_DOUBLE_EQ(figure.device, 2.0 + 10.0);
}

TEST(SpeedReport, OnlyAMedianMoreThanATenthWorseIsFlagged) {
  EXPECT_FALSE(line_with(100.0, 50.0).is_flagged());
  EXPECT_FALSE(line_with(100.0, 110.0).is_flagged());
  EXPECT_TRUE(line_with(100.0, 110.01).is_flagged());
  SpeedLine upload = line_with(0.25, 0.5);
  upload.negligible_ms = 2.5;
  EXPECT_FALSE(upload.is_flagged());
  EXPECT_FALSE((SpeedLine{.candidate = {{1e9}, 1e9}}).is_flagged());
  EXPECT_TRUE((SpeedReport{.lines = {line_with(2.0, 1.0), line_with(1.0, 2.0)}}).is_flagged());
}

TEST(SpeedReport, ASoftwareDevicesTimeIsNeverCalledTheGpus) {
  const gpu::DeviceInfo software{.kind = gpu::DeviceKind::software};
  const SpeedReport report{.lines = {line_with(1.0, 2.0, scope_of(software))}, .device = software};
  EXPECT_THAT(report_as_json(report), Not(HasSubstr("gpu")));
  EXPECT_THAT(speed_table(report),
              testing::ContainsRegex("loading +software-rendered .* .100.0%  SLOWER"));

  const SpeedReport real{.lines = {line_with(1.0, 1.0, scope_of({}))}};
  EXPECT_THAT(speed_table(real), testing::ContainsRegex("loading +GPU "));
  EXPECT_THAT(speed_table(real), Not(HasSubstr("oftware")));
}

TEST(SpeedReport, ItsJsonHoldsEveryRunWithTheSpreadAndTheChange) {
  SpeedLine line = line_with(4.0, 5.0, SpeedScope::gpu);
  line.stage = SpeedStage::peak;
  line.candidate.runs = {5.0, 4.5, 6.5};
  Report report;
  const JsonDocument document(report_as_json({.lines = {line}, .baseline = "old"}), "", report);
  EXPECT_EQ(document.root()["baseline"].string(), "old");
  EXPECT_EQ(document.root()["flagged"].boolean(), true);
  const JsonNode result = document.root()["results"].items().at(0);
  EXPECT_EQ(result["stage"].string(), "peak");
  EXPECT_EQ(result["scope"].string(), "gpu");
  EXPECT_EQ(result["change"].number(), 0.25);
  EXPECT_EQ(result["baseline"]["median_ms"].number(), 4.0);
  EXPECT_EQ(result["candidate"]["spread"].number(), 0.4);
  EXPECT_EQ(result["candidate"]["runs_ms"].items().size(), 3U);
}

TEST(Peak, HasEveryInstanceAliveAndInViewWhateverTheRulesForCasting) {
  const test::ScratchFolder folder;
  for (const std::string_view cast :
       {"", R"("cast": {"shape": "zone", "cooldown": 30},)",
        R"("cast": {"shape": "stroke", "cooldown": 30},)", R"("cast": {"shape": "self"},)"}) {
    Report report;
    Scene scene({.what = folder.write("puff.effect.json", puff_text(50, cast)).string(),
                 .sets = {{"global.maxCasts", "1"}}},
                report);
    Peak peak(scene, 20, wide_aspect);
    Frame frame;
    bring_to_peak(peak, frame);
    bring_to_peak(peak, frame);
    EXPECT_EQ(peak.counts().effects, 20U) << cast;
    EXPECT_EQ(frame.list.counts.particles, 20U * 50U) << cast;
    EXPECT_EQ(frame.list.models.size(), cast.find("self") != std::string::npos ? 20U : 0U);

    frame.list.clear(frame.list.origin);
    peak.draw_members(frame.list);
    EXPECT_EQ(take_census(frame, {320, 180}).in_view, 20U * 50U) << cast;
  }
}

TEST(Peak, GivesEachInstanceOfAnActionAnActor) {
  Report report;
  Scene scene({.what = "stormBolt"}, report);
  Peak peak(scene, 7, wide_aspect);
  Frame frame;
  bring_to_peak(peak, frame);
  EXPECT_EQ(peak.counts().actions, 7U);
  EXPECT_GE(peak.counts().effects, 7U);
  EXPECT_EQ(frame.list.models.size(), 7U);
}

TEST(FreshSubject, OfAnActionBringsItsModelAndItsCuesTextures) {
  Report report;
  const Scene scene({.what = "stormBolt"}, report);
  FreshSubject subject(scene);
  Frame frame;
  subject.announce(frame);
  EXPECT_EQ(frame.list.models.size(), 1U);
  EXPECT_FALSE(frame.list.all<ExpectedSheet>().empty());
}

TEST(FreshSubject, SharesNoTextureWithTheSceneThatHoldsIt) {
  Report report;
  const Scene scene({.what = "campfire"}, report);
  Frame held;
  scene.find_effect("campfire")->announce(held.list);

  forget_loaded_assets();
  FreshSubject subject(scene);
  Frame fresh;
  subject.announce(fresh);
  ASSERT_FALSE(held.list.all<ExpectedSheet>().empty());
  ASSERT_EQ(fresh.list.all<ExpectedSheet>().size(), held.list.all<ExpectedSheet>().size());
  for (const ExpectedSheet& expected : fresh.list.all<ExpectedSheet>()) {
    EXPECT_EQ(
        std::ranges::count(held.list.all<ExpectedSheet>(), expected.sheet, &ExpectedSheet::sheet),
        0);
  }
}

TEST(MeasureSpeed, TimesALoneEffectInEveryStageAndRefusesTooFewRuns) {
  gpu::Device device(test::validated_options());
  const test::ScratchFolder folder;
  const SceneSetup puff{.what = folder.write("puff.effect.json", puff_text(50)).string()};
  SpeedOptions options{.picture = {{32, 18}, Quality::low}, .runs = 4, .concurrency = 2};
  const auto faults = test::faults_of([&] { measure_speed(device, {}, puff, options); });
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_EQ(faults[0].id, "bench.bad-count");

  options.runs = 5;
  std::vector<uint> told;
  const SpeedReport report =
      measure_speed(device, {}, puff, options, [&](uint run) { told.push_back(run); });
  EXPECT_THAT(told, ElementsAre(0, 1, 2, 3, 4));
  ASSERT_EQ(report.lines.size(), 6U);
  for (std::size_t index = 0; index < report.lines.size(); ++index) {
    const SpeedLine& line = report.lines[index];
    EXPECT_EQ(line.stage, static_cast<SpeedStage>(index / 2));
    EXPECT_EQ(line.scope, index % 2 == 0 ? SpeedScope::cpu : scope_of(device.info()));
    EXPECT_FALSE(line.baseline);
    std::vector<double> runs = line.candidate.runs;
    std::ranges::sort(runs);
    ASSERT_EQ(runs.size(), 5U);
    EXPECT_EQ(line.candidate.median, runs[2]);
  }
}

}  // namespace
}  // namespace cantrip
