#include "kits/imposter/gpu/device_gauge.hpp"

#include "kits/imposter/gpu/wood_view.shared.h"

namespace cantrip {
namespace imposter {

Counter::Counter(gpu::Device& device) {
  const WoodTally nothing{};
  tally = device.buffer(std::as_bytes(std::span(&nothing, 1)));
}

std::shared_ptr<Counter> DeviceGauge::counter_for(const Wood& wood) {
  std::erase_if(counters_, [](const auto& kept) { return kept.second.expired(); });
  std::weak_ptr<Counter>& kept = counters_[wood.identity.value()];
  std::shared_ptr<Counter> counter =
      kept.expired() ? std::make_shared<Counter>(device_) : kept.lock();
  kept = counter;
  return counter;
}

std::optional<WoodCounts> DeviceGauge::counts(const Wood& wood) {
  const auto kept = counters_.find(wood.identity.value());
  const std::shared_ptr<Counter> counter = kept != counters_.end() ? kept->second.lock() : nullptr;
  if (!counter) {
    return std::nullopt;
  }
  graph_.clear();
  const gpu::Readback readback = graph_.read_back(graph_.import(counter->tally));
  device_.run_aside(graph_);
  const WoodTally& tally = device_.aside_result<WoodTally>(readback).front();
  WoodCounts counts{tally.meshes, tally.imposters,
                    std::uint64_t{tally.triangles_high} << 32U | tally.triangles_low};
  // Patches that find no room are drawn where they are found.
  for (uint index = 0; index < most_rounds * list_count; ++index) {
    const uint length = index % list_count != patch_list ? tally.lengths[index] : 0;
    counts.overflow += length - std::min(length, counter->list_capacity);
  }
  return counts;
}

}  // namespace imposter

Solver& imposter_solver(gpu::Device& device) {
  return device.kept<imposter::DeviceGauge>();
}

}  // namespace cantrip
