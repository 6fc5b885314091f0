#include <gmock/gmock.h>

#include "bench/allocations.hpp"
#include "bench/bench_report.hpp"
#include "layers/particles/packed_particles.hpp"
#include "scene/scene.hpp"

namespace cantrip {
namespace {

Benchmark packing_benchmark() {
  const std::string name = "particles-100k-cpu";
  return benchmarks_named({&name, 1}).front();
}

TEST(PackingBench, EveryFrameHasAHundredThousand) {
  const Benchmark benchmark = packing_benchmark();
  Report report;
  Scene scene(benchmark.scene, report);
  Frame frame;
  PackedParticles packed;
  for (const Ticks time : {benchmark.from, benchmark.to}) {
    scene.evaluate(time, frame);
    packed.pack(frame.list);
    EXPECT_EQ(packed.records().size(), 100'000U);
  }
}

TEST(PackingBench, ItTimesTheVectorEvaluatorBesideTheScalarOneAndNeitherAllocates) {
  Benchmark benchmark = packing_benchmark();
  benchmark.scene.sets.push_back({"cinders.cinders.rate", "50"});
  const CpuResult result = benchmark.cpu(benchmark);
  ASSERT_EQ(result.timings.size(), 2U);
  EXPECT_EQ(result.timings[0].name, vector_instructions());
  EXPECT_EQ(result.timings[1].name, "scalar");
  EXPECT_EQ(result.timings[0].allocations + result.timings[1].allocations, 0U);
  EXPECT_EQ(result.counts.at(0).value, 100U);
}

TEST(PackingBench, PackingAgainAllocatesNothingWithTrailsMeshesAndLights) {
  Report report;
  Scene scene({.what = "iceShards", .casts = {{"fireworks"}}}, report);
  std::array<Frame, 3> frames;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    scene.evaluate(to_ticks(0.9 * static_cast<double>(index + 1)), frames[index]);
  }
  PackedParticles packed;
  uint forms = 0;
  const auto allocations_of_packing = [&] {
    const std::uint64_t before = allocations_so_far();
    for (const Frame& frame : frames) {
      for (const auto evaluator :
           {ParticleEvaluator::vector, ParticleEvaluator::portable, ParticleEvaluator::scalar}) {
        packed.pack(frame.list, {}, evaluator);
      }
      for (const ParticleBatch& batch : packed.batches()) {
        forms |= 1U << static_cast<uint>(batch.form);
      }
    }
    return allocations_so_far() - before;
  };
  EXPECT_GT(allocations_of_packing(), 0U);
  EXPECT_EQ(allocations_of_packing(), 0U);
  for (const ParticleForm form : {ParticleForm::ribbon, ParticleForm::mesh}) {
    EXPECT_NE(forms & 1U << static_cast<uint>(form), 0U);
  }
}

}  // namespace
}  // namespace cantrip
