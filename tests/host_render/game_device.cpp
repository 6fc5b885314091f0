#include "host_render/game_device.hpp"

#include <gtest/gtest.h>

namespace cantrip::test {
namespace {

void must(VkResult result) {
  if (result < VK_SUCCESS) {
    throw std::runtime_error("the game's Vulkan call failed: " + std::to_string(result));
  }
}

VKAPI_ATTR VkBool32 VKAPI_CALL fail_test(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                         VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                         const VkDebugUtilsMessengerCallbackDataEXT* data,
                                         void* /*user*/) {
  ADD_FAILURE() << data->pMessage;
  return VK_FALSE;
}

}  // namespace

GameDevice::GameDevice(const GameDeviceOptions& options) {
  open_instance(options);
  open_device(options);
  const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     .queueFamilyIndex = lent.queue_family};
  must(vkCreateCommandPool(lent.device, &pool, nullptr, &pool_));
}

GameDevice::~GameDevice() {
  vkDestroyCommandPool(lent.device, pool_, nullptr);
  vkDestroyDevice(lent.device, nullptr);
  if (messenger_ != VK_NULL_HANDLE) {
    reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(vkGetInstanceProcAddr(
        lent.instance, "vkDestroyDebugUtilsMessengerEXT"))(lent.instance, messenger_, nullptr);
  }
  vkDestroyInstance(lent.instance, nullptr);
}

void GameDevice::open_instance(const GameDeviceOptions& options) {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = options.api_version};
  const char* layer = "VK_LAYER_KHRONOS_validation";
  const char* extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  const auto hazards = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
  const VkValidationFeaturesEXT checks{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                       .enabledValidationFeatureCount = 1,
                                       .pEnabledValidationFeatures = &hazards};
  const uint count = options.validates ? 1 : 0;
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                  .pNext = options.validates ? &checks : nullptr,
                                  .pApplicationInfo = &application,
                                  .enabledLayerCount = count,
                                  .ppEnabledLayerNames = &layer,
                                  .enabledExtensionCount = count,
                                  .ppEnabledExtensionNames = &extension};
  must(vkCreateInstance(&info, nullptr, &lent.instance));
  if (options.validates) {
    const VkDebugUtilsMessengerCreateInfoEXT messenger{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = fail_test};
    const auto create = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(lent.instance, "vkCreateDebugUtilsMessengerEXT"));
    must(create(lent.instance, &messenger, nullptr, &messenger_));
  }
}

void GameDevice::open_device(const GameDeviceOptions& options) {
  uint one = 1;
  must(vkEnumeratePhysicalDevices(lent.instance, &one, &lent.physical_device));
  vulkan13_.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES;
  features_ = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &vulkan13_};
  enable_required_features(features_.features, vulkan13_);
  if (!options.has_features) {
    features_.features.depthClamp = VK_FALSE;
    vulkan13_.dynamicRendering = VK_FALSE;
  }
  static constexpr float priority = 1.0F;
  static constexpr VkDeviceQueueCreateInfo queue{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
      .queueCount = 1,
      .pQueuePriorities = &priority};
  const std::span<const char* const> extensions = required_device_extensions();
  created_with_ = {
      .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
      .pNext = &features_,
      .queueCreateInfoCount = 1,
      .pQueueCreateInfos = &queue,
      .enabledExtensionCount = options.has_extensions ? static_cast<uint>(extensions.size()) : 0,
      .ppEnabledExtensionNames = extensions.data()};
  must(vkCreateDevice(lent.physical_device, &created_with_, nullptr, &lent.device));
  vkGetDeviceQueue(lent.device, 0, 0, &lent.queue);
  lent.created_with = &created_with_;
}

VkCommandBuffer GameDevice::begin() const {
  const VkCommandBufferAllocateInfo request{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandPool = pool_,
                                            .commandBufferCount = 1};
  VkCommandBuffer commands = VK_NULL_HANDLE;
  must(vkAllocateCommandBuffers(lent.device, &request, &commands));
  const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  must(vkBeginCommandBuffer(commands, &info));
  return commands;
}

void GameDevice::submit(VkCommandBuffer commands) const {
  must(vkEndCommandBuffer(commands));
  const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                          .commandBufferCount = 1,
                          .pCommandBuffers = &commands};
  must(vkQueueSubmit(lent.queue, 1, &info, VK_NULL_HANDLE));
}

void GameDevice::wait() const {
  must(vkQueueWaitIdle(lent.queue));
}

VkDeviceMemory GameDevice::allocate(const VkMemoryRequirements& needs,
                                    VkMemoryPropertyFlags flags) const {
  VkPhysicalDeviceMemoryProperties types;
  vkGetPhysicalDeviceMemoryProperties(lent.physical_device, &types);
  VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                            .allocationSize = needs.size};
  while ((needs.memoryTypeBits >> info.memoryTypeIndex & 1U) == 0 ||
         (types.memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags) {
    ++info.memoryTypeIndex;
  }
  VkDeviceMemory memory = VK_NULL_HANDLE;
  must(vkAllocateMemory(lent.device, &info, nullptr, &memory));
  return memory;
}

bool GameDevice::can_draw_depth(VkFormat format) const {
  VkFormatProperties properties;
  vkGetPhysicalDeviceFormatProperties(lent.physical_device, format, &properties);
  return (properties.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
}

GameImages::GameImages(const GameDevice& game, const HostOptions& formats, uvec2 size,
                       VkImageLayout layout)
    : target{.size = {size.x, size.y}},
      game_(game),
      room_(sizeof(vec4) * size.x * size.y),
      has_stencil_(formats.depth_format == VK_FORMAT_D24_UNORM_S8_UINT ||
                   formats.depth_format == VK_FORMAT_D32_SFLOAT_S8_UINT) {
  target.color = make_image(formats.color_format, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                            VK_IMAGE_ASPECT_COLOR_BIT);
  target.depth = make_image(formats.depth_format, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                            VK_IMAGE_ASPECT_DEPTH_BIT);
  target.color.layout = layout;
  target.depth.layout = layout;

  VkDevice device = game.lent.device;
  const VkBufferCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
      .size = 3 * room_,
      .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
  must(vkCreateBuffer(device, &info, nullptr, &buffer_));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, buffer_, &needs);
  memories_.push_back(game.allocate(
      needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT));
  must(vkBindBufferMemory(device, buffer_, memories_.back(), 0));
  void* address = nullptr;
  must(vkMapMemory(device, memories_.back(), 0, VK_WHOLE_SIZE, 0, &address));
  mapped_ = static_cast<std::byte*>(address);
}

GameImages::~GameImages() {
  VkDevice device = game_.lent.device;
  for (const HostImage& image : {target.color, target.depth}) {
    vkDestroyImageView(device, image.view, nullptr);
    vkDestroyImage(device, image.image, nullptr);
  }
  vkDestroyBuffer(device, buffer_, nullptr);
  for (VkDeviceMemory memory : memories_) {
    vkFreeMemory(device, memory, nullptr);
  }
}

HostImage GameImages::make_image(VkFormat format, VkImageUsageFlags usage,
                                 VkImageAspectFlags aspect) {
  VkDevice device = game_.lent.device;
  const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = {target.size.width, target.size.height, 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT |
                                        VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                        VK_IMAGE_USAGE_TRANSFER_DST_BIT};
  HostImage made;
  must(vkCreateImage(device, &info, nullptr, &made.image));
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device, made.image, &needs);
  memories_.push_back(game_.allocate(needs, 0));
  must(vkBindImageMemory(device, made.image, memories_.back(), 0));
  const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                   .image = made.image,
                                   .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                   .format = format,
                                   .subresourceRange = {aspect, 0, 1, 0, 1}};
  must(vkCreateImageView(device, &view, nullptr, &made.view));
  return made;
}

// It orders only the game's own copies, so that any other hazard is the renderer's.
void GameImages::change_layouts(VkCommandBuffer commands, VkImageLayout from,
                                VkImageLayout to) const {
  const auto change = [&](VkImage image, VkImageAspectFlags aspects) {
    constexpr VkAccessFlags copies = VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = copies,
                                       .dstAccessMask = copies,
                                       .oldLayout = from,
                                       .newLayout = to,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = image,
                                       .subresourceRange = {aspects, 0, 1, 0, 1}};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT,
                         0, 0, nullptr, 0, nullptr, 1, &barrier);
  };
  change(target.color.image, VK_IMAGE_ASPECT_COLOR_BIT);
  change(target.depth.image,
         VK_IMAGE_ASPECT_DEPTH_BIT | (has_stencil_ ? VK_IMAGE_ASPECT_STENCIL_BIT : 0));
}

std::vector<VkBufferImageCopy> GameImages::regions() const {
  std::vector<VkBufferImageCopy> all;
  for (const VkImageAspectFlags aspect :
       {VK_IMAGE_ASPECT_COLOR_BIT, VK_IMAGE_ASPECT_DEPTH_BIT, VK_IMAGE_ASPECT_STENCIL_BIT}) {
    all.push_back({.bufferOffset = all.size() * room_,
                   .imageSubresource = {aspect, 0, 0, 1},
                   .imageExtent = {target.size.width, target.size.height, 1}});
  }
  return all;
}

void GameImages::fill(VkCommandBuffer commands, const Texels& texels) {
  filled_ = texels;
  std::ranges::copy(texels.color, mapped_);
  std::ranges::copy(texels.depth, mapped_ + room_);
  std::ranges::copy(texels.stencil, mapped_ + 2 * room_);
  constexpr VkImageLayout copying = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
  const std::vector<VkBufferImageCopy> parts = regions();
  change_layouts(commands, VK_IMAGE_LAYOUT_UNDEFINED, copying);
  vkCmdCopyBufferToImage(commands, buffer_, target.color.image, copying, 1, parts.data());
  vkCmdCopyBufferToImage(commands, buffer_, target.depth.image, copying, has_stencil_ ? 2 : 1,
                         &parts[1]);
  change_layouts(commands, copying, target.color.layout);
}

void GameImages::fetch(VkCommandBuffer commands) {
  constexpr VkImageLayout copying = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
  const std::vector<VkBufferImageCopy> parts = regions();
  change_layouts(commands, target.color.layout, copying);
  vkCmdCopyImageToBuffer(commands, target.color.image, copying, buffer_, 1, parts.data());
  vkCmdCopyImageToBuffer(commands, target.depth.image, copying, buffer_, has_stencil_ ? 2 : 1,
                         &parts[1]);
  change_layouts(commands, copying, target.color.layout);
  const VkMemoryBarrier to_cpu{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                               VK_ACCESS_TRANSFER_WRITE_BIT, VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &to_cpu, 0, nullptr, 0, nullptr);
}

Texels GameImages::fetched() const {
  Texels texels = filled_;
  std::copy_n(mapped_, texels.color.size(), texels.color.begin());
  std::copy_n(mapped_ + room_, texels.depth.size(), texels.depth.begin());
  std::copy_n(mapped_ + 2 * room_, texels.stencil.size(), texels.stencil.begin());
  return texels;
}

}  // namespace cantrip::test
