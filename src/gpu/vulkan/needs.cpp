// What Cantrip needs of a device, whether it opens the device itself or is lent one.

#include <array>

#include <fmt/format.h>

#include "core/error.hpp"
#include "gpu/vulkan/common.hpp"
#include "gpu/vulkan/lent.hpp"

namespace cantrip::gpu {
namespace {

template <typename Features>
struct NeededFeature {
  VkBool32 Features::* flag;
  std::string_view name;
};

using CoreFeatures = VkPhysicalDeviceFeatures;
using ModernFeatures = VkPhysicalDeviceVulkan13Features;

constexpr std::array<const char*, 1> device_extensions{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};

constexpr std::array<NeededFeature<CoreFeatures>, 6> core_features{{
    {&CoreFeatures::robustBufferAccess, "robustBufferAccess"},
    {&CoreFeatures::depthClamp, "depthClamp"},
    {&CoreFeatures::samplerAnisotropy, "samplerAnisotropy"},
    {&CoreFeatures::shaderStorageImageExtendedFormats, "shaderStorageImageExtendedFormats"},
    {&CoreFeatures::shaderStorageImageWriteWithoutFormat, "shaderStorageImageWriteWithoutFormat"},
    {&CoreFeatures::shaderClipDistance, "shaderClipDistance"},
}};

/// Every device of Vulkan 1.3 has these, but they must be turned on.
constexpr std::array<NeededFeature<ModernFeatures>, 3> modern_features{{
    {&ModernFeatures::synchronization2, "synchronization2"},
    {&ModernFeatures::dynamicRendering, "dynamicRendering"},
    {&ModernFeatures::maintenance4, "maintenance4"},
}};

bool has_extension(VkPhysicalDevice device, std::string_view name) {
  return std::ranges::any_of(
      enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, device, nullptr),
      [&](const VkExtensionProperties& extension) { return name == extension.extensionName; });
}

struct EnabledFeatures {
  CoreFeatures core{};
  ModernFeatures modern{};
};

template <typename Structure>
const Structure& link_as(const VkBaseInStructure* link) {
  return *reinterpret_cast<const Structure*>(link);
}

/// Vulkan has more than one way to turn on each.
EnabledFeatures features_in(const VkDeviceCreateInfo& info) {
  EnabledFeatures on;
  if (info.pEnabledFeatures != nullptr) {
    on.core = *info.pEnabledFeatures;
  }
  for (const auto* link = static_cast<const VkBaseInStructure*>(info.pNext); link != nullptr;
       link = link->pNext) {
    switch (link->sType) {
      case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2:
        on.core = link_as<VkPhysicalDeviceFeatures2>(link).features;
        break;
      case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES:
        on.modern = link_as<ModernFeatures>(link);
        break;
      case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SYNCHRONIZATION_2_FEATURES:
        on.modern.synchronization2 =
            link_as<VkPhysicalDeviceSynchronization2Features>(link).synchronization2;
        break;
      case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES:
        on.modern.dynamicRendering =
            link_as<VkPhysicalDeviceDynamicRenderingFeatures>(link).dynamicRendering;
        break;
      case VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES:
        on.modern.maintenance4 = link_as<VkPhysicalDeviceMaintenance4Features>(link).maintenance4;
        break;
      default:
        break;
    }
  }
  return on;
}

std::vector<std::string_view> not_turned_on(const LentDevice& lent) {
  std::vector<std::string_view> missing;
  if (vkGetDeviceProcAddr(lent.device, "vkCmdPushDescriptorSetKHR") == nullptr) {
    missing.emplace_back(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME);
  }
  const auto look_for = [&](const auto& needed, const auto& on) {
    for (const auto& feature : needed) {
      if (on.*feature.flag == VK_FALSE) {
        missing.push_back(feature.name);
      }
    }
  };
  if (lent.created_with != nullptr) {
    const EnabledFeatures on = features_in(*lent.created_with);
    look_for(core_features, on.core);
    look_for(modern_features, on.modern);
  }
  return missing;
}

void check_lent_handles(const LentDevice& lent) {
  if (lent.instance == VK_NULL_HANDLE || lent.physical == VK_NULL_HANDLE ||
      lent.device == VK_NULL_HANDLE || lent.queue == VK_NULL_HANDLE) {
    throw bad_input({.id = "gpu.lent-handle",
                     .cause = "a handle of the lent device is null",
                     .remedy = "give the instance, the physical device, the device and a queue"});
  }
  const auto known = enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, lent.instance);
  if (std::ranges::find(known, lent.physical) == known.end()) {
    throw bad_input({.id = "gpu.lent-handle",
                     .cause = "the physical device is not one of the instance's",
                     .remedy = "give the instance that it came from"});
  }
  const auto families =
      enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, lent.physical);
  if (lent.queue_family >= families.size() || !draws_and_computes(families[lent.queue_family])) {
    throw bad_input(
        {.id = "gpu.lent-queue",
         .cause = fmt::format("queue family {} cannot both draw and compute", lent.queue_family),
         .remedy = "lend the queue that draws the scene"});
  }
}

}  // namespace

std::span<const char* const> needed_extensions() {
  return device_extensions;
}

void add_needed_features(CoreFeatures& core, ModernFeatures& modern) {
  for (const auto& feature : core_features) {
    core.*feature.flag = VK_TRUE;
  }
  for (const auto& feature : modern_features) {
    modern.*feature.flag = VK_TRUE;
  }
}

std::string lack_of(VkPhysicalDevice device) {
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(device, &properties);
  if (properties.apiVersion < VK_API_VERSION_1_3) {
    return "does not have Vulkan 1.3";
  }
  for (const char* extension : device_extensions) {
    if (!has_extension(device, extension)) {
      return fmt::format("does not have {}", extension);
    }
  }
  CoreFeatures features;
  vkGetPhysicalDeviceFeatures(device, &features);
  for (const auto& feature : core_features) {
    if (features.*feature.flag == VK_FALSE) {
      return fmt::format("does not have {}", feature.name);
    }
  }
  return {};
}

void check_lent_device(const LentDevice& lent) {
  check_lent_handles(lent);
  if (const std::string lack = lack_of(lent.physical); !lack.empty()) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "gpu.unusable",
                           .cause = "the lent device " + lack,
                           .remedy = "update its driver, or choose another"});
  }
  if (vkGetDeviceProcAddr(lent.device, "vkCmdPipelineBarrier2") == nullptr) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "gpu.lent-version",
                           .cause = "the lent instance was made for a Vulkan before 1.3",
                           .remedy = "set VkApplicationInfo::apiVersion to VK_API_VERSION_1_3"});
  }
  if (const std::vector<std::string_view> missing = not_turned_on(lent); !missing.empty()) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "gpu.lent-features",
                           .cause = fmt::format("the lent device was made without {}",
                                                fmt::join(missing, ", ")),
                           .remedy = "make it with required_device_extensions() and "
                                     "enable_required_features()"});
  }
}

}  // namespace cantrip::gpu
