#pragma once

#include "gpu/vulkan/cargo.hpp"

namespace cantrip::gpu {

/// Frames that ride in a host's command buffers. There is no fence to ask: the host has promised
/// that a frame is through by the time that its place in the ring comes round again.
class GuestFrames {
 public:
  GuestFrames(const SharedContext& context, uint frames_in_flight);

  /// Records `uploads`, and then `frame`. It finds all their memory before it records anything.
  void record(const FrameGraph& uploads, const FrameGraph& frame, ResourcePool& pool,
              VkCommandBuffer commands, FrameStats& stats);

 private:
  struct Berth {
    Cargo frame;
    std::optional<Cargo> uploads;  ///< They are rare and may be large, so no memory is kept.
  };

  SharedContext context_;
  std::vector<Berth> ring_;
  std::size_t next_ = 0;
  Plan uploads_plan_;
  Plan frame_plan_;
};

}  // namespace cantrip::gpu
