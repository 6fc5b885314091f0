#pragma once

#include <vulkan/vulkan.h>

#include <span>
#include <string>

#include "gpu/device.hpp"

// What another program lends to a Device. All of it stays that program's own. This is the only
// header of its folder that is seen from outside, and only by src/host_render.
namespace cantrip::gpu {

struct LentDevice {
  VkInstance instance = VK_NULL_HANDLE;
  VkPhysicalDevice physical = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
  VkQueue queue = VK_NULL_HANDLE;
  uint queue_family = 0;
  const VkDeviceCreateInfo* created_with = nullptr;  ///< If known, its features are checked.

  /// How many calls of Device::record may have commands that have not finished.
  uint frames_in_flight = 2;
};

/// The first mip and layer of an image, which can be sampled and drawn to.
struct LentImage {
  VkImage image = VK_NULL_HANDLE;
  VkImageView view = VK_NULL_HANDLE;
  VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;  ///< Before a frame, and again after it.
};

struct LentCommands {
  VkCommandBuffer buffer = VK_NULL_HANDLE;
};

/// A texture that stands for whichever image was last lent through it.
class LentTexture {
 public:
  explicit LentTexture(Format format);

  const Texture& lend(const LentImage& image, uvec2 size);

 private:
  Texture texture_;
};

std::span<const char* const> needed_extensions();

/// Turns on what every device must have, and leaves the rest as it is.
void add_needed_features(VkPhysicalDeviceFeatures& core, VkPhysicalDeviceVulkan13Features& modern);

/// What a device does not have, as words that follow its name. Empty if it has all that is needed.
std::string lack_of(VkPhysicalDevice device);

/// Throws missing_prerequisite or bad_input for all that can be seen to be wrong with it.
void check_lent_device(const LentDevice& lent);

/// Format::none if it is not one of ours, or the device cannot both sample it and draw to it.
Format lendable_format(VkPhysicalDevice device, VkFormat format);

}  // namespace cantrip::gpu
