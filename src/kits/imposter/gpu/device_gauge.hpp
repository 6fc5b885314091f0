#pragma once

#include <map>

#include "gpu/device.hpp"
#include "kits/imposter/wood.hpp"

namespace cantrip::imposter {

/// Where the kernels count what they draw of one wood.
struct Counter {
  explicit Counter(gpu::Device& device);

  gpu::StaticBuffer tally;
  uint list_capacity = 0;  ///< In the frame that it counted last.
};

/// The counters of all who draw with one device. Nothing is read back until it is asked for.
class DeviceGauge final : public WoodGauge {
 public:
  explicit DeviceGauge(gpu::Device& device) : device_(device) {}

  /// It lasts as long as whoever draws the wood keeps it.
  std::shared_ptr<Counter> counter_for(const Wood& wood);

  std::optional<WoodCounts> counts(const Wood& wood) override;

 private:
  gpu::Device& device_;
  gpu::FrameGraph graph_;
  std::map<std::uint64_t, std::weak_ptr<Counter>> counters_;  ///< By their woods' identities.
};

}  // namespace cantrip::imposter
