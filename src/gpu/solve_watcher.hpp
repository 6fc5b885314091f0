#pragma once

#include <functional>
#include <string_view>

namespace cantrip::gpu {

class Device;

/// A kind of work that a frame may have to wait for.
struct Chore {
  std::string_view unit;        ///< What is counted, such as "seconds solved".
  double shortest_shown = 0.0;  ///< Less than this is not worth a word.
};

/// Whoever wants to know how far a solver or a baker has come on a device. It is `Device::kept`.
struct SolveWatcher {
  explicit SolveWatcher(Device& /*device*/) {}

  /// First with none done, and last with all. It may throw to stop the work.
  std::function<void(const Chore& chore, double done, double total)> tell =
      [](const Chore& /*chore*/, double /*done*/, double /*total*/) {};
};

}  // namespace cantrip::gpu
