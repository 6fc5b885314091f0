#include "bench/timing.hpp"

#include <chrono>
#include <ctime>

#include "bench/allocations.hpp"
#include "render/renderer.hpp"

namespace cantrip {
namespace {

using BenchClock = std::chrono::steady_clock;

constexpr double warm_up_ms = 1500.0;
constexpr double timing_ms = 4000.0;
constexpr double only_frame_ms = 15'000.0;  ///< A first frame as slow as this is not run again.
constexpr uint least_warm_frames = 4;       ///< Until each frame in flight has its own memory.
constexpr uint most_timed_frames = 180;
constexpr std::string_view effects_prefix = "effects.";

double milliseconds_since(BenchClock::time_point start) {
  return std::chrono::duration<double, std::milli>(BenchClock::now() - start).count();
}

/// A core that sleeps between frames wakes slow and cold, which can double the next frame's CPU
/// time. So this polls, unless the device is a software one that needs the core.
void wait_awake(gpu::Device& device) {
  while (!device.info().is_software() && device.is_busy()) {
  }
  device.finish();
}

double interval_between_frames(gpu::Device& device, gpu::FrameGraph& graph,
                               const FrameRecorder& record, uint cycle, uint frames) {
  const BenchClock::time_point start = BenchClock::now();
  for (uint number = 0; number < frames; ++number) {
    graph.clear();
    record(graph, number % cycle);
    device.submit(graph);
  }
  device.finish();
  return milliseconds_since(start) / frames;
}

template <typename Matches>
double time_in_passes(const FrameSample& sample, Matches matches) {
  double sum = 0.0;
  for (const gpu::PassTime& pass : sample.stats.passes) {
    sum += matches(pass.name) ? pass.milliseconds : 0.0;
  }
  return sum;
}

Timing medians_of(std::span<const FrameSample> samples) {
  const auto median_by = [&](auto figure) {
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), figure);
    return median(std::move(values));
  };
  const auto median_of_passes = [&](auto matches) {
    return median_by([&](const FrameSample& sample) { return time_in_passes(sample, matches); });
  };
  const gpu::FrameStats& typical = samples[samples.size() / 2].stats;
  Timing timing{
      .frames = static_cast<uint>(samples.size()),
      .frame_ms = median_by(&FrameSample::frame_ms),
      .gpu_ms = median_by([](const FrameSample& sample) { return sample.stats.gpu_milliseconds; }),
      .cpu_ms = median_by(&FrameSample::cpu_ms),
      .submit_ms = median_by(&FrameSample::submit_ms),
      .effects_ms = median_of_passes([](auto name) { return name.starts_with(effects_prefix); }),
      .draws = typical.draws,
      .dispatches = typical.dispatches,
      .passes = typical.passes};
  for (gpu::PassTime& pass : timing.passes) {
    pass.milliseconds = median_of_passes([&](auto name) { return name == pass.name; });
  }
  return timing;
}

}  // namespace

double process_milliseconds() {
  return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double thread_milliseconds() {
#ifdef CLOCK_THREAD_CPUTIME_ID
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
#else
  return process_milliseconds();
#endif
}

double milliseconds_of(const std::function<void()>& work) {
  const BenchClock::time_point start = BenchClock::now();
  work();
  return milliseconds_since(start);
}

FrameSample run_frame(gpu::Device& device, gpu::FrameGraph& graph, const FrameRecorder& record,
                      uint number) {
  FrameSample sample;
  const std::uint64_t allocations_before = allocations_so_far();
  const double process_before = process_milliseconds();
  const double thread_before = thread_milliseconds();
  const BenchClock::time_point start = BenchClock::now();
  graph.clear();
  record(graph, number);
  const double record_ms = milliseconds_since(start);
  device.submit(graph);
  sample.cpu_ms = milliseconds_since(start);
  sample.submit_ms = sample.cpu_ms - record_ms;
  sample.thread_ms = thread_milliseconds() - thread_before;
  wait_awake(device);
  sample.frame_ms = milliseconds_since(start);
  const double own_ms = thread_milliseconds() - thread_before;
  sample.other_threads_ms = std::max(process_milliseconds() - process_before - own_ms, 0.0);
  sample.allocations = allocations_so_far() - allocations_before;
  sample.stats = device.stats();
  return sample;
}

gpu::Texture make_screen(gpu::Device& device, uvec2 size) {
  return device.texture({.size = size, .format = gpu::Format::rgba8_unorm});
}

FrameDrawer screen_drawer(gpu::Device& device, Renderer& renderer, uvec2 size) {
  return [&renderer, size, screen = make_screen(device, size)](gpu::FrameGraph& graph,
                                                               const Frame& frame) {
    const Picture picture = renderer.draw(graph, frame, size);
    graph.pass("present");
    graph.blit(picture.display, graph.import(screen), {.size = size});
  };
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return 0.5 * (values[(values.size() - 1) / 2] + values[values.size() / 2]);
}

Timing steady_timing(std::span<const FrameSample> samples) {
  Timing timing = medians_of(samples);
  timing.allocations = std::ranges::max(samples, {}, &FrameSample::allocations).allocations;
  return timing;
}

Timing time_frames(gpu::Device& device, uint cycle, const FrameRecorder& record,
                   Yardstick* yardstick) {
  gpu::FrameGraph graph;
  const FrameSample first = run_frame(device, graph, record, 0);
  if (first.frame_ms > only_frame_ms) {
    return medians_of({&first, 1});
  }

  uint warmed = 1;
  for (const auto start = BenchClock::now(); warmed < cycle; ++warmed) {
    const double limit = warmed < least_warm_frames ? only_frame_ms : warm_up_ms;
    if (milliseconds_since(start) > limit) {
      break;
    }
    run_frame(device, graph, record, warmed);
  }

  std::vector<FrameSample> samples;
  const BenchClock::time_point start = BenchClock::now();
  do {
    samples.push_back(run_frame(device, graph, record, samples.size() % warmed));
    if (yardstick != nullptr) {
      yardstick->samples.push_back(run_frame(device, graph, yardstick->record, 0));
    }
  } while (samples.size() < most_timed_frames && milliseconds_since(start) < timing_ms);

  Timing timing = steady_timing(samples);
  if (!device.info().is_software()) {
    timing.interval_ms = interval_between_frames(device, graph, record, warmed, timing.frames);
  }
  return timing;
}

}  // namespace cantrip
