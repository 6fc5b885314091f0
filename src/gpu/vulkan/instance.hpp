#pragma once

#include "gpu/device.hpp"
#include "gpu/vulkan/common.hpp"

namespace cantrip::gpu {

/// The Vulkan instance, its validation messenger, and the window's surface if there is a window.
class Instance {
 public:
  explicit Instance(const DeviceOptions& options);
  ~Instance();
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;

  VkSurfaceKHR surface() const { return surface_; }

  /// Never empty.
  std::vector<VkPhysicalDevice> physical_devices() const;
  std::vector<DeviceInfo> describe_devices() const;

  /// A queue family that can draw, compute, and present to the surface.
  std::optional<uint> queue_family(VkPhysicalDevice device) const;

 private:
  DeviceInfo describe(VkPhysicalDevice device, uint index) const;
  std::string shortcoming(VkPhysicalDevice device, uint api_version) const;

  std::function<void(std::string_view)> on_message_;
  VkInstance instance_ = VK_NULL_HANDLE;
  VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
  VkSurfaceKHR surface_ = VK_NULL_HANDLE;
};

}  // namespace cantrip::gpu
