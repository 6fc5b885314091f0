#pragma once

#include "bench/benchmark.hpp"
#include "bench/timing.hpp"

namespace cantrip {

struct BenchOptions {
  uvec2 size{1920, 1080};
  Quality quality = Quality::high;
};

/// The particles of one frame.
struct ParticleCensus {
  std::uint64_t alive = 0;    ///< Of what was cast, as `fx.particles` counts them.
  std::uint64_t in_view = 0;  ///< Whose centres are in the picture, the stage's own among them.
  double mean_pixels = 0.0;   ///< The mean width of those, at the size that they were born with.
};

ParticleCensus take_census(const Frame& frame, uvec2 size);

struct BenchResult {
  std::string name;
  uvec2 size{0};
  Timing timing;
  std::optional<ParticleCensus> particles;  ///< In its first frame.
};

BenchResult run_benchmark(gpu::Device& device, const Benchmark& benchmark,
                          const BenchOptions& options);

}  // namespace cantrip
