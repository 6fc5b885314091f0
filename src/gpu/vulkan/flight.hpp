#pragma once

#include "gpu/vulkan/cargo.hpp"

namespace cantrip::gpu {

/// One frame on its way through the GPU, and all that must live until it is through.
class Flight {
 public:
  explicit Flight(SharedContext context);
  ~Flight();
  Flight(const Flight&) = delete;
  Flight& operator=(const Flight&) = delete;

  void launch(const FrameGraph& graph, const Plan& plan, ResourcePool& pool, Swapchain& swapchain);

  /// Adds the figures of earlier work to those of the frame that was just launched.
  void count_in(const FrameStats& earlier) { earlier_.add(earlier); }

  /// Waits for the frame and puts its figures in `stats`. Does nothing if it has already landed.
  void land(FrameStats& stats);

  bool is_running() const;

  std::span<const std::byte> result(Readback readback) const { return cargo_.result(readback); }

 private:
  void record(const FrameGraph& graph, const Plan& plan,
              const std::optional<Swapchain::Target>& window);
  void submit(const std::optional<Swapchain::Target>& window);
  void stamp_time();
  void read_times();

  SharedContext context_;
  Owned<VkCommandPool, vkDestroyCommandPool> command_pool_;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
  Owned<VkFence, vkDestroyFence> done_;
  OwnedSemaphore window_ready_;
  Owned<VkQueryPool, vkDestroyQueryPool> timestamps_;
  Cargo cargo_;
  std::vector<std::string_view> timed_passes_;  ///< Pass i runs between stamps i and i + 1.
  FrameStats stats_;
  FrameStats earlier_;
  bool flying_ = false;
};

}  // namespace cantrip::gpu
