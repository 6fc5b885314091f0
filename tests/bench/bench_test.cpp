#include <gmock/gmock.h>

#include "bench/bench_report.hpp"
#include "layers/particles/extras.shared.h"
#include "scene/scene.hpp"
#include "schema/json.hpp"
#include "support/diagnostics.hpp"
#include "support/gpu.hpp"

namespace cantrip {
namespace {

Benchmark benchmark_named(const std::string& name) {
  return benchmarks_named({&name, 1}).front();
}

ParticleCensus census_of(const std::string& name) {
  const Benchmark benchmark = benchmark_named(name);
  Report report;
  Scene scene(benchmark.scene, report);
  Frame frame;
  scene.evaluate(benchmark.from, frame);
  return take_census(frame, BenchOptions{}.size);
}

TEST(Bench, EveryBenchmarksSceneLoadsWithNoWarning) {
  // Each scene lives until the next is built, which then shares its land and its woods.
  std::unique_ptr<Scene> scene;
  for (const Benchmark& benchmark : all_benchmarks()) {
    Report report;
    scene = std::make_unique<Scene>(benchmark.scene, report);
    EXPECT_THAT(test::summaries(report.warnings), testing::IsEmpty()) << benchmark.name;
  }
}

TEST(Bench, TheMillionParticlesAreAllInViewAndAverage32Pixels) {
  const ParticleCensus census = census_of("particles-1m");
  EXPECT_EQ(census.alive, 1'000'000U);
  EXPECT_GT(census.in_view, 999'000U);
  EXPECT_NEAR(census.mean_pixels, 32.0, 0.25);
}

TEST(Bench, TheTexturedMillionAreAsLargeAndBlendTheFramesOfAnAtlas) {
  const Benchmark benchmark = benchmark_named("particles-1m-textured");
  Report report;
  Scene scene(benchmark.scene, report);
  Frame frame;
  scene.evaluate(benchmark.from, frame);
  const ParticleCensus census = take_census(frame, BenchOptions{}.size);
  EXPECT_EQ(census.alive, 1'000'000U);
  EXPECT_NEAR(census.mean_pixels, 32.0, 0.25);
  ASSERT_EQ(frame.list.all<ParticleExtras>().size(), 1U);
  EXPECT_EQ(frame.list.all<ParticleExtras>()[0].picture.frame_count, 16.0F);
  EXPECT_EQ(frame.list.all<ParticleExtras>()[0].picture.frame_blend, 1.0F);
}

TEST(Bench, TheFountainHasAHundredThousandAlive) {
  EXPECT_EQ(census_of("particles-100k").alive, 100'000U);
}

TEST(Bench, ABaselineDiffersFromItsBenchmarkOnlyInThePath) {
  for (const std::string name : {"particles-1m", "particles-1m-additive"}) {
    const Benchmark tiled = benchmark_named(name);
    const Benchmark raster = benchmark_named(name + "-raster");
    EXPECT_EQ(tiled.effects_path, EffectsPath::tiled);
    EXPECT_EQ(raster.effects_path, EffectsPath::raster);
    EXPECT_EQ(raster.scene.what, tiled.scene.what);
    EXPECT_EQ(raster.scene.sets.size(), tiled.scene.sets.size());
    EXPECT_EQ(raster.from, tiled.from);
  }
}

TEST(Bench, AMisspeltNameGetsTheNearestOne) {
  const auto faults = test::faults_of([] { benchmark_named("calibrat"); });
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_EQ(faults[0].id, "bench.unknown-name");
  EXPECT_THAT(faults[0].remedy, testing::HasSubstr("calibrate"));
}

TEST(Bench, TheMedianIgnoresOutliers) {
  EXPECT_EQ(median({900.0, 1.0, 2.0}), 2.0);
  EXPECT_EQ(median({900.0, 1.0, 2.0, 4.0}), 3.0);
}

TEST(Bench, SeeksAreReportedByTheirMedianTheirWorstRatioAndTheMostThatOneAdds) {
  const SeekComparison comparison = compare_seeks({{.seek_ms = 3.0, .played_ms = 1.0},
                                                   {.seek_ms = 15.0, .played_ms = 10.0},
                                                   {.seek_ms = 4.0, .played_ms = 2.0}});
  const BenchResult result{.name = "one", .seeks = SeekCosts{.cpu = comparison}};
  Report report;
  const JsonDocument document(bench_json({}, {&result, 1}), "", report);
  const JsonNode cpu = document.root()["results"].items().at(0)["seeks"]["cpu"];
  EXPECT_EQ(cpu["median"]["ratio"].number(), 2.0);
  EXPECT_EQ(cpu["worst"]["ratio"].number(), 3.0);
  EXPECT_EQ(cpu["most_added"]["seek_ms"].number(), 15.0);
  EXPECT_EQ(cpu["most_added"]["played_ms"].number(), 10.0);
}

TEST(Bench, AnAllocationInOneFrameOfManyIsReported) {
  gpu::Device device;  // The validation layers would allocate too.
  const gpu::Texture screen = device.texture({});
  const auto allocations_with = [&](std::size_t bytes) {
    const Timing timing = time_frames(device, 8, [&](gpu::FrameGraph& graph, uint number) {
      const std::vector<char> scratch(number == 2 ? bytes : 0);
      graph.fill(graph.import(screen), vec4(static_cast<float>(scratch.size())));
    });
    return timing.allocations.value();
  };
  EXPECT_EQ(allocations_with(0), 0U);
  EXPECT_EQ(allocations_with(100), 1U);
}

TEST(Bench, JsonHasTheDeviceAndEachResultsTimesAndPasses) {
  const BenchResult result{
      .name = "one",
      .timing = {.frame_ms = 3.0, .gpu_ms = 2.0, .cpu_ms = 0.5, .passes = {{"sort", 0.25}}}};
  Report report;
  const JsonDocument document(bench_json({.name = "a \"GPU\""}, {&result, 1}), "", report);
  EXPECT_EQ(document.root()["device"].string(), "a \"GPU\"");
  const JsonNode first = document.root()["results"].items().at(0);
  EXPECT_EQ(first["name"].string(), "one");
  EXPECT_EQ(first["frame_ms"].number(), 3.0);
  EXPECT_EQ(first["gpu_ms"].number(), 2.0);
  EXPECT_EQ(first["cpu_ms"].number(), 0.5);
  EXPECT_EQ(first["passes"].items().at(0)["gpu_ms"].number(), 0.25);
}

}  // namespace
}  // namespace cantrip
