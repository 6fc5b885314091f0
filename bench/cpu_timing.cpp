#include "bench/cpu_timing.hpp"

#include "bench/allocations.hpp"
#include "bench/timing.hpp"

namespace cantrip {
namespace {

constexpr uint frames_per_turn = 10;
constexpr uint most_turns = 18;
constexpr double cpu_timing_ms = 6000.0;

struct CpuSamples {
  std::vector<double> wall_ms;
  std::vector<double> thread_ms;
  std::uint64_t allocations = 0;
};

/// Returns the time that it took on the wall.
double sample_frame(const CpuWorkload& workload, uint number, CpuSamples& samples) {
  const std::function<void()> frame = [&] { workload.run_frame(number); };
  const std::uint64_t allocations_before = allocations_so_far();
  const double start_ms = thread_milliseconds();
  const double wall_ms = milliseconds_of(frame);
  const double thread_ms = thread_milliseconds() - start_ms;
  samples.allocations = std::max(samples.allocations, allocations_so_far() - allocations_before);
  samples.wall_ms.push_back(wall_ms);
  samples.thread_ms.push_back(thread_ms);
  return wall_ms;
}

}  // namespace

std::vector<CpuTiming> time_on_cpu(std::span<const CpuWorkload> workloads, uint warm_frames) {
  for (const CpuWorkload& workload : workloads) {
    for (uint number = 0; number < warm_frames; ++number) {
      workload.run_frame(number);
    }
  }

  std::vector<CpuSamples> samples(workloads.size());
  double spent_ms = 0.0;
  for (uint turn = 0; turn < most_turns && spent_ms < cpu_timing_ms; ++turn) {
    const uint first = warm_frames + turn * frames_per_turn;
    for (std::size_t index = 0; index < workloads.size(); ++index) {
      for (uint number = first; number < first + frames_per_turn; ++number) {
        spent_ms += sample_frame(workloads[index], number, samples[index]);
      }
    }
  }

  std::vector<CpuTiming> timings;
  for (std::size_t index = 0; index < workloads.size(); ++index) {
    const CpuSamples& own = samples[index];
    timings.push_back({.name = workloads[index].name,
                       .frames = static_cast<uint>(own.wall_ms.size()),
                       .frame_ms = median(own.wall_ms),
                       .cpu_ms = median(own.thread_ms),
                       .allocations = own.allocations});
  }
  return timings;
}

}  // namespace cantrip
