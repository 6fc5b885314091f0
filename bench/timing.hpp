#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/time.hpp"
#include "draw/frame.hpp"
#include "gpu/device.hpp"

namespace cantrip {

class Renderer;

inline constexpr uint bench_frame_rate = 60;
inline constexpr Ticks bench_frame_ticks = ticks_per_second / bench_frame_rate;

/// Medians over the frames that were timed.
struct Timing {
  uint frames = 0;
  double frame_ms = 0.0;  ///< On the wall, from the start of a frame until the GPU has finished it.
  double gpu_ms = 0.0;
  double cpu_ms = 0.0;      ///< Evaluating, recording and submitting.
  double submit_ms = 0.0;   ///< The part of `cpu_ms` in Device::submit, mostly in the driver.
  double effects_ms = 0.0;  ///< The part of `gpu_ms` in the effects pass, emit kernels included.
  uint draws = 0;
  uint dispatches = 0;
  std::vector<gpu::PassTime> passes;

  /// From one frame's start to the next one's, with the next prepared while the GPU draws the last,
  /// as in the window. Not measured on a software device, which has no core to spare.
  std::optional<double> interval_ms;

  /// The most in any one frame. Unknown if the only frame was the first, which is never steady.
  std::optional<std::uint64_t> allocations;
};

/// Records frame `number`, from 0, into an empty graph.
using FrameRecorder = std::function<void(gpu::FrameGraph& graph, uint number)>;

/// Draws the frame that `frame` holds.
using FrameDrawer = std::function<void(gpu::FrameGraph& graph, const Frame& frame)>;

struct FrameSample {
  double frame_ms = 0.0;
  double cpu_ms = 0.0;
  double submit_ms = 0.0;

  // Processor time, to which other programs add little.
  double thread_ms = 0.0;         ///< The part of `cpu_ms` in which this thread ran.
  double other_threads_ms = 0.0;  ///< Summed over the cores. They are a software device's.

  std::uint64_t allocations = 0;
  gpu::FrameStats stats;
};

/// A fixed workload that takes turns with the frames being timed. A shared machine changes speed
/// from one second to the next, and this way both meet the same changes.
struct Yardstick {
  FrameRecorder record;
  std::vector<FrameSample> samples;
};

/// For how long the whole program has run, summed over the cores, and this thread alone.
double process_milliseconds();
double thread_milliseconds();

/// On the wall.
double milliseconds_of(const std::function<void()>& work);

/// Records one frame, submits it, and waits for it.
FrameSample run_frame(gpu::Device& device, gpu::FrameGraph& graph, const FrameRecorder& record,
                      uint number);

/// Of at least one steady frame.
Timing steady_timing(std::span<const FrameSample> samples);

/// Stands for a window. Work that leads to no picture would be dropped.
gpu::Texture make_screen(gpu::Device& device, uvec2 size);

/// Draws each frame with `renderer`, which is lent, and copies it to such a screen.
FrameDrawer screen_drawer(gpu::Device& device, Renderer& renderer, uvec2 size);

/// Runs frames one at a time: up to `cycle` to warm up, and then the same ones again, timed.
/// A slow device runs fewer, so that this ends within seconds, or after a single very slow frame.
Timing time_frames(gpu::Device& device, uint cycle, const FrameRecorder& record,
                   Yardstick* yardstick = nullptr);

/// Of at least one value.
double median(std::vector<double> values);

}  // namespace cantrip
