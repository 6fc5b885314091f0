// Makes a scene's draw list and packs its particles, as a host that draws for itself would.
#include "bench/benchmark.hpp"
#include "bench/timing.hpp"
#include "layers/particles/packed_particles.hpp"
#include "scene/scene.hpp"

namespace cantrip {

CpuResult time_packing(const Benchmark& benchmark) {
  constexpr uint warm_frames = 4;

  Report report;
  Scene scene(benchmark.scene, report);
  Frame frame;
  const auto cycle = static_cast<uint>((benchmark.to - benchmark.from) / bench_frame_ticks);
  const auto evaluate = [&](uint number) {
    scene.evaluate(benchmark.from + (number % cycle) * bench_frame_ticks, frame);
  };
  PackedParticles packed;
  const auto packing_by = [&](ParticleEvaluator evaluator) {
    return [&, evaluator](uint number) {
      evaluate(number);
      packed.pack(frame.list, {}, evaluator);
    };
  };
  const std::array workloads{
      CpuWorkload{std::string(vector_instructions()), packing_by(ParticleEvaluator::vector)},
      CpuWorkload{"scalar", packing_by(ParticleEvaluator::scalar)}};

  // Every frame is seen once first, so that the list and the records have all the room they need.
  for (uint number = 0; number < cycle; ++number) {
    workloads.front().run_frame(number);
  }
  CpuResult result{.timings = time_on_cpu(workloads, warm_frames)};
  workloads.front().run_frame(0);
  result.counts = {{"particles", packed.particle_count()},
                   {"bytes", packed.records().size_bytes()}};
  return result;
}

}  // namespace cantrip
