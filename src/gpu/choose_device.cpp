#include <fmt/core.h>

#include "core/error.hpp"
#include "gpu/device.hpp"

namespace cantrip::gpu {

const DeviceInfo& choose_device(std::span<const DeviceInfo> devices, std::optional<uint> index) {
  if (index && *index >= devices.size()) {
    std::string choices;
    for (const DeviceInfo& device : devices) {
      choices += fmt::format("{}{} ({})", choices.empty() ? "" : " or ", device.index, device.name);
    }
    throw bad_input({.id = "gpu.unknown-index",
                     .place = "--gpu",
                     .cause = fmt::format("there is no device {}", *index),
                     .remedy = "use " + choices});
  }
  const auto rank = [](const DeviceInfo& device) {
    return std::pair(!device.unusable_because.empty(), device.kind);
  };
  const DeviceInfo& chosen = index ? devices[*index] : *std::ranges::min_element(devices, {}, rank);
  if (!chosen.unusable_because.empty()) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "gpu.unusable",
                           .cause = fmt::format("{} {}", chosen.name, chosen.unusable_because),
                           .remedy = "update its driver, or install Mesa's software driver "
                                     "(mesa-vulkan-drivers on Debian)"});
  }
  return chosen;
}

}  // namespace cantrip::gpu
