#pragma once

#include <cantrip/render.hpp>

#include <functional>
#include <vector>

/// Throws unless a Vulkan call succeeded.
void must(VkResult result);

/// The little that stands for a game's engine here: a device, a colour and a depth image, and one
/// command buffer. Only `open_device` does anything for the effects' sake.
class Engine {
 public:
  static constexpr VkFormat color_format = VK_FORMAT_R16G16B16A16_SFLOAT;
  static constexpr VkFormat depth_format = VK_FORMAT_D32_SFLOAT;

  explicit Engine(VkExtent2D size);
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// The commands start with both images in the layouts that `target` names.
  VkCommandBuffer begin_frame();

  /// Submits the commands, waits, and returns the colour image as four half floats a pixel.
  std::span<const std::uint64_t> end_frame();

  /// Destroys an object when the engine ends, before all that are older.
  template <typename Handle, typename Destroy>
  void own(Handle handle, Destroy destroy) {
    clean_ups_.push_back([=, device = gpu.device] { destroy(device, handle, nullptr); });
  }

  cantrip::HostDevice gpu;
  std::string gpu_name;
  cantrip::HostTarget target;

 private:
  void choose_gpu();
  void open_device();
  VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags flags);
  cantrip::HostImage make_image(VkFormat format, VkImageUsageFlags usage,
                                VkImageAspectFlags aspect);
  void make_readback();
  void change_layout(VkImage image, VkImageAspectFlags aspect, VkImageLayout from,
                     VkImageLayout to);

  std::vector<std::function<void()>> clean_ups_;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
  VkBuffer readback_ = VK_NULL_HANDLE;
  std::span<const std::uint64_t> pixels_;
};
