#pragma once

#include <chrono>
#include <thread>

#include "gpu/device.hpp"

namespace cantrip::gpu {

/// Shortens the first frame of a software device, which generates each kernel's code when it first
/// runs it, one after another on one core, and keeps that in the driver's cache on disk.
///
/// Meanwhile a second device, on another core, dispatches no threads of the same kernels from the
/// last to the first. From where the two meet, the frame finds them in the cache.
class Understudy {
 public:
  /// To be called just before a frame is launched. If that has new kernels, and is still not
  /// finished after `patience`, they are taken not to be in the cache.
  void prepare_for(const FrameGraph& graph, const DeviceInfo& device,
                   std::chrono::milliseconds patience);

  /// To be called once that frame has finished.
  void stop() { thread_.request_stop(); }

 private:
  std::jthread thread_;
};

}  // namespace cantrip::gpu
