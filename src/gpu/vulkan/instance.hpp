#pragma once

#include "gpu/device.hpp"
#include "gpu/vulkan/common.hpp"

namespace cantrip::gpu {

/// The Vulkan instance, its validation messenger, and the window's surface if there is a window.
class Instance {
 public:
  explicit Instance(const DeviceOptions& options);
  explicit Instance(VkInstance lent) : instance_(lent), is_lent_(true) {}
  ~Instance();
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;

  VkSurfaceKHR surface() const { return surface_; }

  /// Never empty.
  std::vector<VkPhysicalDevice> physical_devices() const;
  std::vector<DeviceInfo> describe_devices() const;
  DeviceInfo describe(VkPhysicalDevice device, uint index) const;

  /// A queue family that can draw, compute, and present to the surface.
  std::optional<uint> queue_family(VkPhysicalDevice device) const;

 private:
  std::string shortcoming(VkPhysicalDevice device) const;

  std::function<void(std::string_view)> on_message_;
  VkInstance instance_ = VK_NULL_HANDLE;
  bool is_lent_ = false;
  VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
  VkSurfaceKHR surface_ = VK_NULL_HANDLE;
};

}  // namespace cantrip::gpu
