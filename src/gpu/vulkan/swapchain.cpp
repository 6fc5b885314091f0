#include "gpu/vulkan/swapchain.hpp"

namespace cantrip::gpu {
namespace {

/// The picture is already sRGB-encoded, so the window's format must not encode it again.
VkSurfaceFormatKHR choose_surface_format(const Context& context) {
  const auto formats = enumerate<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR,
                                                     context.physical, context.instance.surface());
  const auto plain = std::ranges::find_if(formats, [](VkSurfaceFormatKHR each) {
    return each.format == VK_FORMAT_B8G8R8A8_UNORM || each.format == VK_FORMAT_R8G8B8A8_UNORM;
  });
  return plain != formats.end() ? *plain : formats.at(0);
}

}  // namespace

std::optional<Swapchain::Target> Swapchain::acquire(uvec2 size, VkSemaphore acquired) {
  if (stale_ || size != requested_size_) {
    remake(size);
  }
  if (stale_) {
    return std::nullopt;
  }
  uint index = 0;
  const VkResult result = vkAcquireNextImageKHR(context_->device, swapchain_.get(), UINT64_MAX,
                                                acquired, VK_NULL_HANDLE, &index);
  if (!still_fits(result, "get the window's next image")) {
    return std::nullopt;
  }
  return Target{images_[index], extent_, drawn_[index].get(), index};
}

void Swapchain::present(const Target& target) {
  const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                              .waitSemaphoreCount = 1,
                              .pWaitSemaphores = &target.drawn,
                              .swapchainCount = 1,
                              .pSwapchains = swapchain_.address(),
                              .pImageIndices = &target.index};
  still_fits(vkQueuePresentKHR(context_->queue, &info), "show the picture");
}

bool Swapchain::still_fits(VkResult result, const char* action) {
  stale_ |= result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
  if (result == VK_ERROR_OUT_OF_DATE_KHR) {
    return false;
  }
  check(result, action);
  return true;
}

void Swapchain::remake(uvec2 size) {
  check(vkDeviceWaitIdle(context_->device), "finish drawing");
  const VkSurfaceFormatKHR format = choose_surface_format(*context_);
  VkSurfaceCapabilitiesKHR surface;
  check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(context_->physical, context_->instance.surface(),
                                                  &surface),
        "measure the window");
  requested_size_ = size;
  extent_ = {std::clamp(size.x, surface.minImageExtent.width, surface.maxImageExtent.width),
             std::clamp(size.y, surface.minImageExtent.height, surface.maxImageExtent.height)};
  stale_ = extent_.width == 0 || extent_.height == 0;
  if (stale_) {
    return;
  }

  const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                      .surface = context_->instance.surface(),
                                      .minImageCount = surface.minImageCount,
                                      .imageFormat = format.format,
                                      .imageColorSpace = format.colorSpace,
                                      .imageExtent = extent_,
                                      .imageArrayLayers = 1,
                                      .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                      .preTransform = surface.currentTransform,
                                      .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                      .presentMode = VK_PRESENT_MODE_FIFO_KHR,
                                      .clipped = VK_TRUE,
                                      .oldSwapchain = swapchain_.get()};
  swapchain_ = decltype(swapchain_)::make(context_, vkCreateSwapchainKHR, info, "make a swapchain");
  images_ = enumerate<VkImage>(vkGetSwapchainImagesKHR, context_->device, swapchain_.get());
  while (drawn_.size() < images_.size()) {
    drawn_.push_back(make_semaphore(context_));
  }
}

}  // namespace cantrip::gpu
