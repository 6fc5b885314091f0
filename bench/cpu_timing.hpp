// Benchmarks that need no GPU. To add one, write a CpuRunner, list it in cpu_runners.cpp, and name
// it as "cpu" in benchmarks.json.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/math.hpp"

namespace cantrip {

struct Benchmark;

struct CpuWorkload {
  std::string name;
  std::function<void(uint number)> run_frame;  ///< Each call has the next number, from 0.
};

/// Medians over the frames that were timed.
struct CpuTiming {
  std::string name;
  uint frames = 0;
  double frame_ms = 0.0;          ///< On the wall.
  double cpu_ms = 0.0;            ///< While this thread ran, so other programs add little to it.
  std::uint64_t allocations = 0;  ///< The most in any one frame.
};

/// Something that a frame held, such as its particles.
struct CpuCount {
  std::string name;
  std::uint64_t value = 0;
};

struct CpuResult {
  /// The benchmark's own, then its baseline, and then any others that it is compared with.
  std::vector<CpuTiming> timings;
  std::vector<CpuCount> counts;
};

using CpuRunner = CpuResult (*)(const Benchmark& benchmark);

/// Throws bad input if there is none.
CpuRunner cpu_runner_named(std::string_view name);

/// Runs `warm_frames` of each workload, and then times up to 180 more, or as many as fit in a few
/// seconds. They take turns of a few frames, so that all meet the same swings in a machine's speed.
std::vector<CpuTiming> time_on_cpu(std::span<const CpuWorkload> workloads, uint warm_frames);

}  // namespace cantrip
