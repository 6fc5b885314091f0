#pragma once

#include "gpu/device.hpp"
#include "gpu/vulkan/pool.hpp"
#include "gpu/vulkan/swapchain.hpp"

namespace cantrip::gpu {

/// Turns the steps of a plan into Vulkan commands.
class Recorder {
 public:
  /// The frame that is being recorded.
  struct Job {
    const FrameGraph& graph;
    const Plan& plan;
    std::span<const Backing> backings;
    VkCommandBuffer commands;
    VkBuffer staging;
    VkBuffer readback;
    const std::optional<Swapchain::Target>& window;
    std::vector<std::shared_ptr<PipelineObject>>& pipelines_in_use;
    FrameStats& stats;
  };

  Recorder(const Context& context, const Job& job) : context_(context), job_(job) {}

  /// Orders this frame after the one before, with which it shares images and buffers.
  void begin();
  void record(const Plan::Step& step);

  /// Makes readbacks visible to the CPU.
  void end();

  /// Instead of `end`: returns lent images to their layouts, and orders all that the host records
  /// next after this frame.
  void hand_back();

 private:
  void run(const command::Dispatch& dispatch);
  void run(const command::Raster& raster);
  void run(const command::Upload& upload);
  void run(const command::Fill& fill);
  void run(const command::ClearImage& clear);
  void run(const command::Blit& blit);
  void run(const command::MakeMips& mips);
  void run(const command::ReadBack& read);
  void run(const command::Present& present);

  void draw(const command::Draw& draw, Rect whole);
  void bind(const command::ShaderCall& call);
  void wait_for(std::span<const Plan::Barrier> barriers);
  void barrier(SyncScope before, SyncScope after,
               std::span<const VkImageMemoryBarrier2> images = {});

  const Backing& backing(uint resource) const;
  ImageObject& image(uint resource) const { return *backing(resource).image; }
  VkBuffer buffer(uint resource) const { return backing(resource).buffer->buffer.get(); }

  const Context& context_;
  Job job_;
  const PipelineObject* bound_ = nullptr;
  std::optional<Rect> scissor_;
  std::optional<Cull> cull_;
};

}  // namespace cantrip::gpu
