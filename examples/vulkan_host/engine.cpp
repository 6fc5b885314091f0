#include "engine.hpp"

#include <stdexcept>

void must(VkResult result) {
  if (result < VK_SUCCESS) {
    throw std::runtime_error("a Vulkan call failed with VkResult " + std::to_string(result));
  }
}

Engine::Engine(VkExtent2D size) {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instance{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                      .pApplicationInfo = &application};
  must(vkCreateInstance(&instance, nullptr, &gpu.instance));
  choose_gpu();
  open_device();

  // The effects read both images, so both can be sampled.
  target.size = size;
  target.color = make_image(color_format,
                            VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                                VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
                            VK_IMAGE_ASPECT_COLOR_BIT);
  target.depth = make_image(
      depth_format, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
      VK_IMAGE_ASPECT_DEPTH_BIT);
  target.color.layout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
  target.depth.layout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
  make_readback();

  const VkCommandPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                     .queueFamilyIndex = gpu.queue_family};
  VkCommandPool pool = VK_NULL_HANDLE;
  must(vkCreateCommandPool(gpu.device, &info, nullptr, &pool));
  own(pool, vkDestroyCommandPool);
  const VkCommandBufferAllocateInfo request{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandPool = pool,
                                            .commandBufferCount = 1};
  must(vkAllocateCommandBuffers(gpu.device, &request, &commands_));
}

Engine::~Engine() {
  for (; !clean_ups_.empty(); clean_ups_.pop_back()) {
    clean_ups_.back()();
  }
  vkDestroyDevice(gpu.device, nullptr);
  vkDestroyInstance(gpu.instance, nullptr);
}

// The first that effects can be drawn on, and a software device only if there is no other.
void Engine::choose_gpu() {
  uint32_t count = 0;
  must(vkEnumeratePhysicalDevices(gpu.instance, &count, nullptr));
  std::vector<VkPhysicalDevice> devices(count);
  must(vkEnumeratePhysicalDevices(gpu.instance, &count, devices.data()));

  std::string refusals;
  for (VkPhysicalDevice device : devices) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(device, &properties);
    if (const std::string reason = cantrip::why_unusable(device); !reason.empty()) {
      refusals += std::string("\n") + properties.deviceName + " " + reason;
      continue;
    }
    gpu.physical_device = device;
    gpu_name = properties.deviceName;
    if (properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) {
      break;
    }
  }
  if (gpu.physical_device == VK_NULL_HANDLE) {
    throw std::runtime_error("no Vulkan device will do" + refusals);
  }
}

void Engine::open_device() {
  uint32_t count = 0;
  vkGetPhysicalDeviceQueueFamilyProperties(gpu.physical_device, &count, nullptr);
  std::vector<VkQueueFamilyProperties> families(count);
  vkGetPhysicalDeviceQueueFamilyProperties(gpu.physical_device, &count, families.data());
  constexpr VkQueueFlags both = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  while ((families.at(gpu.queue_family).queueFlags & both) != both) {
    ++gpu.queue_family;
  }
  const float priority = 1.0F;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = gpu.queue_family,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};

  // A game adds these to its own features and extensions.
  VkPhysicalDeviceFeatures features{};
  VkPhysicalDeviceVulkan13Features vulkan13{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  cantrip::enable_required_features(features, vulkan13);
  const std::span<const char* const> extensions = cantrip::required_device_extensions();

  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &vulkan13,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
                                .ppEnabledExtensionNames = extensions.data(),
                                .pEnabledFeatures = &features};
  must(vkCreateDevice(gpu.physical_device, &info, nullptr, &gpu.device));
  vkGetDeviceQueue(gpu.device, gpu.queue_family, 0, &gpu.queue);
}

VkDeviceMemory Engine::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags flags) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(gpu.physical_device, &memory);
  for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
    if ((needs.memoryTypeBits & (1U << type)) != 0 &&
        (memory.memoryTypes[type].propertyFlags & flags) == flags) {
      const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                      .allocationSize = needs.size,
                                      .memoryTypeIndex = type};
      VkDeviceMemory made = VK_NULL_HANDLE;
      must(vkAllocateMemory(gpu.device, &info, nullptr, &made));
      own(made, vkFreeMemory);
      return made;
    }
  }
  throw std::runtime_error(gpu_name + " has no memory of the kind that is needed");
}

cantrip::HostImage Engine::make_image(VkFormat format, VkImageUsageFlags usage,
                                      VkImageAspectFlags aspect) {
  const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = {target.size.width, target.size.height, 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = usage};
  cantrip::HostImage made;
  must(vkCreateImage(gpu.device, &info, nullptr, &made.image));
  own(made.image, vkDestroyImage);
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(gpu.device, made.image, &needs);
  must(vkBindImageMemory(gpu.device, made.image,
                         allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), 0));

  const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                   .image = made.image,
                                   .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                   .format = format,
                                   .subresourceRange = {aspect, 0, 1, 0, 1}};
  must(vkCreateImageView(gpu.device, &view, nullptr, &made.view));
  own(made.view, vkDestroyImageView);
  return made;
}

void Engine::make_readback() {
  const std::size_t count = std::size_t{target.size.width} * target.size.height;
  const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                .size = count * sizeof(std::uint64_t),
                                .usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT};
  must(vkCreateBuffer(gpu.device, &info, nullptr, &readback_));
  own(readback_, vkDestroyBuffer);
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(gpu.device, readback_, &needs);
  VkDeviceMemory memory =
      allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  must(vkBindBufferMemory(gpu.device, readback_, memory, 0));
  void* address = nullptr;
  must(vkMapMemory(gpu.device, memory, 0, VK_WHOLE_SIZE, 0, &address));
  pixels_ = {static_cast<const std::uint64_t*>(address), count};
}

void Engine::change_layout(VkImage image, VkImageAspectFlags aspect, VkImageLayout from,
                           VkImageLayout to) {
  const VkImageMemoryBarrier barrier{
      .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
      .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
      .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
      .oldLayout = from,
      .newLayout = to,
      .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
      .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
      .image = image,
      .subresourceRange = {aspect, 0, 1, 0, 1}};
  vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0, nullptr, 1, &barrier);
}

VkCommandBuffer Engine::begin_frame() {
  const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  must(vkBeginCommandBuffer(commands_, &info));
  change_layout(target.color.image, VK_IMAGE_ASPECT_COLOR_BIT, VK_IMAGE_LAYOUT_UNDEFINED,
                target.color.layout);
  change_layout(target.depth.image, VK_IMAGE_ASPECT_DEPTH_BIT, VK_IMAGE_LAYOUT_UNDEFINED,
                target.depth.layout);
  return commands_;
}

std::span<const std::uint64_t> Engine::end_frame() {
  change_layout(target.color.image, VK_IMAGE_ASPECT_COLOR_BIT, target.color.layout,
                VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
  const VkBufferImageCopy whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                .imageExtent = {target.size.width, target.size.height, 1}};
  vkCmdCopyImageToBuffer(commands_, target.color.image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                         readback_, 1, &whole);
  const VkMemoryBarrier to_cpu{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &to_cpu, 0, nullptr, 0, nullptr);
  must(vkEndCommandBuffer(commands_));

  const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &commands_};
  must(vkQueueSubmit(gpu.queue, 1, &submit, VK_NULL_HANDLE));
  must(vkQueueWaitIdle(gpu.queue));
  return pixels_;
}
