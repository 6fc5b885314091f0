#pragma once

#include "kits/flow/gpu/device_solver.hpp"
#include "kits/flow/gpu/whitewater.hpp"

namespace cantrip::flow {

/// Puts spray, rain and what the tools throw into the frame's list of primitives.
class SprayPainter {
 public:
  explicit SprayPainter(gpu::Device& device);

  void prepare(const PassContext& context, std::span<const ShownRun> runs, DeviceSolver& solver);

  uint primitive_count() const { return places_; }
  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) const;

 private:
  /// One dispatch of a kernel that includes airborne.glsl.
  struct Emission {
    const gpu::Pipeline* kernel = nullptr;
    const ShownRun* run = nullptr;
    gpu::Buffer own;
    uint threads = 0;
    uint first = 0;
  };

  void add(Emission emission, uint places_for_a_thread);

  gpu::Pipeline spray_;
  gpu::Pipeline rain_;
  gpu::Pipeline tools_;
  Whitewater whitewater_;
  std::vector<ToolBurst> bursts_;

  // Of this frame.
  std::vector<Emission> emissions_;
  uint places_ = 0;
};

}  // namespace cantrip::flow
