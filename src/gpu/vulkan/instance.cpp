#include "gpu/vulkan/instance.hpp"

#include <bit>
#include <cstdlib>

#include <fmt/core.h>

#include "core/error.hpp"
#include "gpu/vulkan/lent.hpp"

namespace cantrip::gpu {
namespace {

constexpr const char* validation_layer = "VK_LAYER_KHRONOS_validation";

Error no_driver() {
  return {ErrorKind::missing_prerequisite,
          Diagnostic{.id = "gpu.no-driver",
                     .cause = "no Vulkan driver was found",
                     .remedy = "install your GPU's driver, or Mesa's software driver "
                               "(mesa-vulkan-drivers on Debian)"}};
}

Error no_validation_layer() {
  return {ErrorKind::missing_prerequisite,
          Diagnostic{.id = "gpu.no-validation",
                     .cause = "the Vulkan validation layers are not installed",
                     .remedy = "install vulkan-validationlayers, or unset CANTRIP_VALIDATE"}};
}

std::function<void(std::string_view)> message_handler(const DeviceOptions& options) {
  const char* setting = std::getenv("CANTRIP_VALIDATE");
  if (options.on_validation_message || setting == nullptr || std::string_view(setting) != "1") {
    return options.on_validation_message;
  }
  return [](std::string_view message) {
    fmt::print(stderr, "cantrip: Vulkan validation: {}\n", message);
    std::abort();
  };
}

VKAPI_ATTR VkBool32 VKAPI_CALL forward_message(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                               VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                               const VkDebugUtilsMessengerCallbackDataEXT* data,
                                               void* handler) {
  (*static_cast<std::function<void(std::string_view)>*>(handler))(data->pMessage);
  return VK_FALSE;
}

DeviceKind kind_of(VkPhysicalDeviceType type) {
  switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
      return DeviceKind::discrete;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
      return DeviceKind::integrated;
    case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:
      return DeviceKind::virtual_machine;
    case VK_PHYSICAL_DEVICE_TYPE_CPU:
      return DeviceKind::software;
    default:
      return DeviceKind::other;
  }
}

}  // namespace

Instance::Instance(const DeviceOptions& options) : on_message_(message_handler(options)) {
  std::vector<const char*> extensions;
  if (options.window) {
    extensions = options.window->instance_extensions;
  }
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .pApplicationName = "Cantrip",
                                      .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                            .pApplicationInfo = &application};

  // A software device runs commands in order, so only this check reveals a missing barrier there.
  const VkValidationFeatureEnableEXT hazards =
      VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
  const VkValidationFeaturesEXT validation{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                           .enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &hazards};
  if (on_message_) {
    extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    info.pNext = &validation;
    info.enabledLayerCount = 1;
    info.ppEnabledLayerNames = &validation_layer;
  }
  info.enabledExtensionCount = static_cast<uint>(extensions.size());
  info.ppEnabledExtensionNames = extensions.data();

  const VkResult result = vkCreateInstance(&info, nullptr, &instance_);
  if (result != VK_SUCCESS) {
    throw result == VK_ERROR_LAYER_NOT_PRESENT ? no_validation_layer() : no_driver();
  }

  if (on_message_) {
    const VkDebugUtilsMessengerCreateInfoEXT messenger{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = forward_message,
        .pUserData = &on_message_};
    const auto create = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance_, "vkCreateDebugUtilsMessengerEXT"));
    check(create(instance_, &messenger, nullptr, &messenger_), "listen to the validation layers");
  }
  if (options.window) {
    surface_ = std::bit_cast<VkSurfaceKHR>(options.window->create_surface(instance_));
  }
}

Instance::~Instance() {
  if (surface_ != VK_NULL_HANDLE) {
    vkDestroySurfaceKHR(instance_, surface_, nullptr);
  }
  if (messenger_ != VK_NULL_HANDLE) {
    const auto destroy = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance_, "vkDestroyDebugUtilsMessengerEXT"));
    destroy(instance_, messenger_, nullptr);
  }
  if (!is_lent_) {
    vkDestroyInstance(instance_, nullptr);
  }
}

std::vector<VkPhysicalDevice> Instance::physical_devices() const {
  auto devices = enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance_);
  if (devices.empty()) {
    throw no_driver();
  }
  return devices;
}

std::vector<DeviceInfo> Instance::describe_devices() const {
  std::vector<DeviceInfo> infos;
  for (VkPhysicalDevice device : physical_devices()) {
    infos.push_back(describe(device, static_cast<uint>(infos.size())));
  }
  return infos;
}

std::optional<uint> Instance::queue_family(VkPhysicalDevice device) const {
  const auto families =
      enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
  for (uint index = 0; index < families.size(); ++index) {
    VkBool32 presents = VK_TRUE;
    if (surface_ != VK_NULL_HANDLE) {
      vkGetPhysicalDeviceSurfaceSupportKHR(device, index, surface_, &presents);
    }
    if (draws_and_computes(families[index]) && presents == VK_TRUE) {
      return index;
    }
  }
  return std::nullopt;
}

DeviceInfo Instance::describe(VkPhysicalDevice device, uint index) const {
  VkPhysicalDeviceDriverProperties driver{.sType =
                                              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
  VkPhysicalDeviceSubgroupProperties subgroup{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, .pNext = &driver};
  VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                  .pNext = &subgroup};
  vkGetPhysicalDeviceProperties2(device, &all);

  VkPhysicalDeviceShaderAtomicInt64Features atomics{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES};
  VkPhysicalDeviceFeatures2 offered{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                    .pNext = &atomics};
  vkGetPhysicalDeviceFeatures2(device, &offered);
  const VkPhysicalDeviceFeatures& features = offered.features;

  const uint version = all.properties.apiVersion;
  return {.index = index,
          .name = all.properties.deviceName,
          .driver = fmt::format("{} {}", driver.driverName, driver.driverInfo),
          .api_version = fmt::format("{}.{}.{}", VK_API_VERSION_MAJOR(version),
                                     VK_API_VERSION_MINOR(version), VK_API_VERSION_PATCH(version)),
          .kind = kind_of(all.properties.deviceType),
          .subgroup_size = subgroup.subgroupSize,
          .max_buffer_binding = all.properties.limits.maxStorageBufferRange,
          .max_image_side = all.properties.limits.maxImageDimension2D,
          .draws_edges = features.fillModeNonSolid == VK_TRUE,
          .has_wide_atomics =
              features.shaderInt64 == VK_TRUE && atomics.shaderBufferInt64Atomics == VK_TRUE,
          .unusable_because = shortcoming(device)};
}

std::string Instance::shortcoming(VkPhysicalDevice device) const {
  if (std::string lack = lack_of(device); !lack.empty()) {
    return lack;
  }
  if (!queue_family(device)) {
    return surface_ != VK_NULL_HANDLE ? "cannot draw to this window" : "cannot draw";
  }
  return {};
}

std::vector<DeviceInfo> list_devices() {
  return Instance(DeviceOptions{}).describe_devices();
}

}  // namespace cantrip::gpu
