#include "gpu/vulkan/context.hpp"

#include "gpu/vulkan/lent.hpp"

namespace cantrip::gpu {
namespace {

constexpr float max_anisotropy = 8.0F;

VkDevice create_device(const Context& context) {
  std::vector<const char*> extensions(needed_extensions().begin(), needed_extensions().end());
  if (context.instance.surface() != VK_NULL_HANDLE) {
    extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
  }
  const float priority = 1.0F;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = context.queue_family,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const auto has_wide_atomics = static_cast<VkBool32>(context.info.has_wide_atomics);
  VkPhysicalDeviceFeatures features{
      .fillModeNonSolid = static_cast<VkBool32>(context.info.draws_edges),
      .shaderInt64 = has_wide_atomics};
  VkPhysicalDeviceShaderAtomicInt64Features atomics{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES,
      .shaderBufferInt64Atomics = has_wide_atomics};
  VkPhysicalDeviceVulkan13Features modern{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .pNext = &atomics};
  add_needed_features(features, modern);
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &modern,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = static_cast<uint>(extensions.size()),
                                .ppEnabledExtensionNames = extensions.data(),
                                .pEnabledFeatures = &features};
  VkDevice device = VK_NULL_HANDLE;
  check(vkCreateDevice(context.physical, &info, nullptr, &device), "open the device");
  return device;
}

VkSampler create_sampler(const Context& context, Sampler kind) {
  const bool anisotropic = kind == Sampler::anisotropic_repeat;
  const bool mipmapped =
      anisotropic || kind == Sampler::mipmapped_clamp || kind == Sampler::mipmapped_repeat;
  const bool repeats =
      anisotropic || kind == Sampler::linear_repeat || kind == Sampler::mipmapped_repeat;
  const VkFilter filter = kind == Sampler::nearest_clamp ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
  const VkSamplerAddressMode address =
      repeats ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  const VkSamplerCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
      .magFilter = filter,
      .minFilter = filter,
      .mipmapMode = mipmapped ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
      .addressModeU = address,
      .addressModeV = address,
      .addressModeW = address,
      // The software driver's anisotropic filter is both very slow and visibly blocky.
      .anisotropyEnable = static_cast<VkBool32>(anisotropic && !context.info.is_software()),
      .maxAnisotropy = std::min(max_anisotropy, context.limits.maxSamplerAnisotropy),
      .compareEnable = static_cast<VkBool32>(kind == Sampler::shadow),
      .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
      .maxLod = VK_LOD_CLAMP_NONE};
  VkSampler sampler = VK_NULL_HANDLE;
  check(vkCreateSampler(context.device, &info, nullptr, &sampler), "make a sampler");
  return sampler;
}

}  // namespace

Context::Context(const DeviceOptions& options) : instance(options) {
  info = choose_device(instance.describe_devices(), options.index);
  physical = instance.physical_devices()[info.index];
  queue_family = instance.queue_family(physical).value();
  device = create_device(*this);
  vkGetDeviceQueue(device, queue_family, 0, &queue);
  equip();
}

Context::Context(const LentDevice& lent)
    : instance(lent.instance),
      physical(lent.physical),
      queue_family(lent.queue_family),
      device(lent.device),
      is_lent(true),
      queue(lent.queue) {
  check_lent_device(lent);
  const std::vector<VkPhysicalDevice> all = instance.physical_devices();
  info = instance.describe(physical,
                           static_cast<uint>(std::ranges::find(all, physical) - all.begin()));
  // The host is not asked to turn these on.
  info.draws_edges = false;
  info.has_wide_atomics = false;
  equip();
}

void Context::equip() {
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(physical, &properties);
  limits = properties.limits;
  push_descriptors = reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(
      vkGetDeviceProcAddr(device, "vkCmdPushDescriptorSetKHR"));
  for (std::size_t index = 0; index < samplers.size(); ++index) {
    samplers[index] = create_sampler(*this, static_cast<Sampler>(index));
  }
}

Context::~Context() {
  for (VkSampler each : samplers) {
    vkDestroySampler(device, each, nullptr);
  }
  if (!is_lent) {
    vkDestroyDevice(device, nullptr);
  }
}

VkDeviceMemory Context::allocate(const VkMemoryRequirements& requirements,
                                 VkMemoryPropertyFlags needed,
                                 VkMemoryPropertyFlags preferred) const {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical, &memory);
  const auto first_type_with = [&](VkMemoryPropertyFlags flags) -> std::optional<uint> {
    for (uint type = 0; type < memory.memoryTypeCount; ++type) {
      const bool allowed = (requirements.memoryTypeBits & (1U << type)) != 0;
      if (allowed && (memory.memoryTypes[type].propertyFlags & flags) == flags) {
        return type;
      }
    }
    return std::nullopt;
  };
  const VkMemoryAllocateInfo request{
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
      .allocationSize = requirements.size,
      .memoryTypeIndex =
          first_type_with(needed | preferred).value_or(first_type_with(needed).value())};
  VkDeviceMemory allocation = VK_NULL_HANDLE;
  check(vkAllocateMemory(device, &request, nullptr, &allocation), "allocate GPU memory");
  return allocation;
}

OwnedSemaphore make_semaphore(const SharedContext& context) {
  const VkSemaphoreCreateInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
  return OwnedSemaphore::make(context, vkCreateSemaphore, info, "make a semaphore");
}

}  // namespace cantrip::gpu
