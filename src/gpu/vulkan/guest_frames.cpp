#include "gpu/vulkan/guest_frames.hpp"

namespace cantrip::gpu {
namespace {

void record_as_guest(Cargo& cargo, const FrameGraph& graph, const Plan& plan,
                     VkCommandBuffer commands, FrameStats& stats) {
  const std::optional<Swapchain::Target> no_window;
  Recorder recorder = cargo.recorder(graph, plan, commands, no_window, stats);
  recorder.begin();
  for (const Plan::Step& step : plan.steps()) {
    recorder.record(step);
  }
  recorder.hand_back();
}

}  // namespace

GuestFrames::GuestFrames(const SharedContext& context, uint frames_in_flight) : context_(context) {
  for (uint index = 0; index < frames_in_flight; ++index) {
    ring_.push_back({.frame = Cargo(context)});
  }
}

void GuestFrames::record(const FrameGraph& uploads, const FrameGraph& frame, ResourcePool& pool,
                         VkCommandBuffer commands, FrameStats& stats) {
  frame_plan_.make(frame);
  // The pool is left as it is, so that the next frame with work finds its images still there.
  if (frame_plan_.steps().empty() && uploads.nodes().empty()) {
    stats = {};
    return;
  }
  Berth& berth = ring_[next_];
  berth.frame.unload();
  berth.uploads.reset();
  if (!uploads.nodes().empty()) {
    uploads_plan_.make(uploads);
    berth.uploads.emplace(context_).load(uploads, uploads_plan_, pool);
  }
  berth.frame.load(frame, frame_plan_, pool);

  next_ = (next_ + 1) % ring_.size();
  if (berth.uploads) {
    record_as_guest(*berth.uploads, uploads, uploads_plan_, commands, stats);
  }
  record_as_guest(berth.frame, frame, frame_plan_, commands, stats);
}

}  // namespace cantrip::gpu
