#pragma once

#include "gpu/vulkan/context.hpp"

namespace cantrip::gpu {

/// The window's images. It remakes itself whenever the window has changed.
class Swapchain {
 public:
  struct Target {
    VkImage image = VK_NULL_HANDLE;
    VkExtent2D extent{};
    VkSemaphore drawn = VK_NULL_HANDLE;  ///< Signal it when the image is ready to show.
    uint index = 0;
  };

  explicit Swapchain(SharedContext context) : context_(std::move(context)) {}

  /// The next image, which may be written once `acquired` is signalled. There is none while the
  /// window has no area, or just as it changes.
  std::optional<Target> acquire(uvec2 size, VkSemaphore acquired);

  void present(const Target& target);

 private:
  void remake(uvec2 size);
  bool still_fits(VkResult result, const char* action);

  SharedContext context_;
  Owned<VkSwapchainKHR, vkDestroySwapchainKHR> swapchain_;
  std::vector<VkImage> images_;
  std::vector<OwnedSemaphore> drawn_;
  VkExtent2D extent_{};
  uvec2 requested_size_{0};
  bool stale_ = true;
};

}  // namespace cantrip::gpu
