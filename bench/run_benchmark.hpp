#pragma once

#include "bench/benchmark.hpp"
#include "bench/first_casts.hpp"
#include "bench/seeks.hpp"
#include "bench/timing.hpp"
#include "bench/water.hpp"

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
  std::vector<FirstCast> first_casts;
  std::optional<SeekCosts> seeks;
  std::optional<CpuResult> cpu;  ///< If any, it used no device, and has nothing else but a name.
  std::optional<WaterSpeed> water;
};

/// Told the index of each benchmark as it starts.
using BenchProgress = std::function<void(std::size_t)>;

/// A calibration among others is timed in turns with their frames, so that the ratios hold.
std::vector<BenchResult> run_benchmarks(gpu::Device& device, std::span<const Benchmark> benchmarks,
                                        const BenchOptions& options, const BenchProgress& on_start);

/// For benchmarks that are all of the CPU alone.
std::vector<BenchResult> run_benchmarks(std::span<const Benchmark> benchmarks,
                                        const BenchProgress& on_start);

}  // namespace cantrip
