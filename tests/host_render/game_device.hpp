#pragma once

#include <cantrip/render.hpp>

#include <vector>

namespace cantrip::test {

struct GameDeviceOptions {
  bool validates = true;  ///< With synchronisation checks. Any message fails the running test.
  bool has_extensions = true;
  bool has_features = true;
  uint api_version = VK_API_VERSION_1_3;
};

/// A game's own Vulkan, made with none of our GPU code. An object that is left undestroyed on it
/// is a validation message.
class GameDevice {
 public:
  explicit GameDevice(const GameDeviceOptions& options = {});
  ~GameDevice();
  GameDevice(const GameDevice&) = delete;
  GameDevice& operator=(const GameDevice&) = delete;

  VkCommandBuffer begin() const;
  void submit(VkCommandBuffer commands) const;
  void wait() const;

  VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags flags) const;
  bool can_draw_depth(VkFormat format) const;

  HostDevice lent;

 private:
  void open_instance(const GameDeviceOptions& options);
  void open_device(const GameDeviceOptions& options);

  VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
  VkCommandPool pool_ = VK_NULL_HANDLE;
  VkPhysicalDeviceVulkan13Features vulkan13_{};
  VkPhysicalDeviceFeatures2 features_{};
  VkDeviceCreateInfo created_with_{};
};

/// The texels of a target as they lie in memory, row by row.
struct Texels {
  std::vector<std::byte> color;
  std::vector<std::byte> depth;
  std::vector<std::byte> stencil;  ///< Empty if it has none.

  bool operator==(const Texels&) const = default;
};

/// A game's colour and depth images, which it fills and reads by copying. Between its commands they
/// are in the layouts that `target` names.
class GameImages {
 public:
  GameImages(const GameDevice& game, const HostOptions& formats, uvec2 size,
             VkImageLayout layout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL);
  ~GameImages();
  GameImages(const GameImages&) = delete;
  GameImages& operator=(const GameImages&) = delete;

  void fill(VkCommandBuffer commands, const Texels& texels);
  void fetch(VkCommandBuffer commands);

  /// Once the commands of `fetch` have finished.
  Texels fetched() const;

  HostTarget target;

 private:
  HostImage make_image(VkFormat format, VkImageUsageFlags usage, VkImageAspectFlags aspect);
  void change_layouts(VkCommandBuffer commands, VkImageLayout from, VkImageLayout to) const;
  std::vector<VkBufferImageCopy> regions() const;

  const GameDevice& game_;
  std::vector<VkDeviceMemory> memories_;
  VkBuffer buffer_ = VK_NULL_HANDLE;
  std::byte* mapped_ = nullptr;
  std::size_t room_;  ///< For each of colour, depth and stencil, in the buffer.
  bool has_stencil_;
  Texels filled_;
};

}  // namespace cantrip::test
