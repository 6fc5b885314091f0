#pragma once

#include "gpu/vulkan/recorder.hpp"

namespace cantrip::gpu {

/// All that the commands of one graph need until the GPU is through with them.
class Cargo {
 public:
  explicit Cargo(SharedContext context) : context_(std::move(context)) {}

  /// Finds memory for the plan, and stages the graph's uploads.
  void load(const FrameGraph& graph, const Plan& plan, ResourcePool& pool);

  /// For the graph and the plan that were loaded. It counts their work in `stats`, from zero.
  Recorder recorder(const FrameGraph& graph, const Plan& plan, VkCommandBuffer commands,
                    const std::optional<Swapchain::Target>& window, FrameStats& stats);

  /// Lets go of the images, buffers and pipelines. Readbacks stay until the next load.
  void unload();

  std::span<const std::byte> result(Readback readback) const;

 private:
  void reserve(std::unique_ptr<BufferObject>& buffer, std::size_t size, BufferHome home) const;

  SharedContext context_;
  std::unique_ptr<BufferObject> staging_;
  std::unique_ptr<BufferObject> readback_;
  std::vector<Backing> backings_;
  std::vector<std::shared_ptr<PipelineObject>> pipelines_;
};

}  // namespace cantrip::gpu
