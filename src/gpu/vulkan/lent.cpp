#include "gpu/vulkan/lent.hpp"

#include "gpu/vulkan/objects.hpp"

namespace cantrip::gpu {

LentTexture::LentTexture(Format format)
    : texture_{{.format = format}, std::make_shared<ImageObject>()} {}

const Texture& LentTexture::lend(const LentImage& image, uvec2 size) {
  texture_.desc.size = size;
  texture_.object->stand_for(image, texture_.desc);
  return texture_;
}

Format lendable_format(VkPhysicalDevice device, VkFormat format) {
  for (auto index = static_cast<int>(last_format); index > 0; --index) {
    const auto ours = static_cast<Format>(index);
    if (vulkan_format(ours) != format) {
      continue;
    }
    const VkFormatFeatureFlags needed =
        VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT |
        (is_depth(ours) ? VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT
                        : VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT);
    VkFormatProperties properties;
    vkGetPhysicalDeviceFormatProperties(device, format, &properties);
    return (properties.optimalTilingFeatures & needed) == needed ? ours : Format::none;
  }
  return Format::none;
}

}  // namespace cantrip::gpu
