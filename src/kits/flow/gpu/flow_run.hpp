#pragma once

#include "gpu/solve_watcher.hpp"
#include "kits/flow/gpu/checkpoints.hpp"

namespace cantrip::flow {

/// Solves the courses of one start on one device.
///
/// Each step is as long as the water that it starts from allows, whatever time is wanted. So the
/// steps are the same however they are asked for. A time between two of them is reached by a part
/// of a step, which is shown or measured and never gone on from.
class FlowRun {
 public:
  struct Instant {
    WaterState water;
    Riders riders;
  };

  /// Runs the start's lead-in.
  FlowRun(gpu::Device& device, const Start& start);

  /// Takes steps, aside from any frame, up to the last that ends by the course's time. Valid until
  /// the next call.
  const Checkpoint& reach(const Course& course);

  /// Those, and then the rest of the way in `graph`.
  WaterState record_water(gpu::FrameGraph& graph, const Course& course);
  Instant record_all(gpu::FrameGraph& graph, const Course& course);

  const StepTerms& terms() const { return stepper_.terms(); }

 private:
  Checkpoint step(const Checkpoint& from, const Course& course, Ticks until);

  gpu::Device& device_;
  const gpu::SolveWatcher& watcher_;
  Stepper stepper_;
  Carrier carrier_;
  Checkpoints checkpoints_;
  gpu::FrameGraph graph_;
};

}  // namespace cantrip::flow
