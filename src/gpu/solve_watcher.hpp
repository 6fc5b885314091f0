#pragma once

#include <functional>

namespace cantrip::gpu {

class Device;

/// Whoever wants to know how far a solver has come on a device. It is `Device::kept`.
struct SolveWatcher {
  explicit SolveWatcher(Device& /*device*/) {}

  /// In seconds of what is solved: first with none done, and last with all. It may throw to stop
  /// that.
  std::function<void(double done, double total)> tell = [](double /*done*/, double /*total*/) {};
};

}  // namespace cantrip::gpu
