#pragma once

#include <array>
#include <memory>

#include "gpu/vulkan/instance.hpp"

namespace cantrip::gpu {

/// The logical device and its one queue. Every object made from it shares ownership of it, so the
/// order in which things are destroyed never matters.
struct Context {
  explicit Context(const DeviceOptions& options);
  explicit Context(const LentDevice& lent);
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// Memory with all the `needed` properties, and with the `preferred` ones too if it can be had.
  VkDeviceMemory allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags needed,
                          VkMemoryPropertyFlags preferred) const;

  VkSampler sampler(Sampler kind) const { return samplers[static_cast<std::size_t>(kind)]; }

  Instance instance;
  DeviceInfo info;
  VkPhysicalDevice physical = VK_NULL_HANDLE;
  VkPhysicalDeviceLimits limits{};
  uint queue_family = 0;
  VkDevice device = VK_NULL_HANDLE;
  bool is_lent = false;  ///< Then the instance, the device and the queue are a host's.
  VkQueue queue = VK_NULL_HANDLE;
  PFN_vkCmdPushDescriptorSetKHR push_descriptors = nullptr;
  std::array<VkSampler, static_cast<std::size_t>(Sampler::shadow) + 1> samplers{};

 private:
  void equip();
};

using SharedContext = std::shared_ptr<const Context>;

/// Owns one object of a device.
template <typename Handle, auto Destroy>
class Owned {
 public:
  Owned() = default;
  Owned(SharedContext context, Handle handle) : context_(std::move(context)), handle_(handle) {}
  Owned(Owned&& other) noexcept { swap(other); }
  Owned& operator=(Owned&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Owned() {
    if (context_ && handle_ != VK_NULL_HANDLE) {
      Destroy(context_->device, handle_, nullptr);
    }
  }

  /// Calls one of the vkCreate functions. `action` completes "could not ...".
  template <typename Info, typename Create>
  static Owned make(const SharedContext& context, Create create, const Info& info,
                    const char* action) {
    Handle handle = VK_NULL_HANDLE;
    check(create(context->device, &info, nullptr, &handle), action);
    return {context, handle};
  }

  /// Holds a host's object, and never destroys it.
  static Owned borrowed(Handle handle) { return {nullptr, handle}; }

  Handle get() const { return handle_; }
  const Handle* address() const { return &handle_; }
  explicit operator bool() const { return handle_ != VK_NULL_HANDLE; }

 private:
  void swap(Owned& other) noexcept {
    std::swap(context_, other.context_);
    std::swap(handle_, other.handle_);
  }

  SharedContext context_;
  Handle handle_ = VK_NULL_HANDLE;
};

using OwnedSemaphore = Owned<VkSemaphore, vkDestroySemaphore>;

OwnedSemaphore make_semaphore(const SharedContext& context);

}  // namespace cantrip::gpu
