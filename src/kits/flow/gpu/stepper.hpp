#pragma once

#include "gpu/device.hpp"
#include "kits/flow/deposits.hpp"
#include "kits/flow/gpu/spares.hpp"
#include "kits/flow/gpu/step.shared.h"

namespace cantrip::flow {

/// The water of a map at one time. Copies share it.
struct WaterState {
  gpu::Texture cells;
  gpu::Texture remainders;  ///< What each depth has rounded off.
  gpu::StaticBuffer notes;  ///< A TileNote for each tile.

  bool is_held() const { return cells.object.use_count() > 1; }
};

struct StepKernels {
  gpu::Pipeline list;
  gpu::Pipeline predict;
  gpu::Pipeline correct;
  gpu::Pipeline deposit;
};

/// Records steps of the solver for one start.
class Stepper {
 public:
  /// For each cell, what a step of wet tiles reads and writes at the least.
  static constexpr std::size_t bytes_moved = 96;

  struct Step {
    WaterState state;
    gpu::Buffer tally;  ///< A StepTally.
  };

  Stepper(gpu::Device& device, const Start& start);

  /// The start's own cells, in which every tile counts as wet until a step has been taken.
  WaterState upload(const Start& start) const;

  /// One step, which must be no longer than `stable_step` of the one before has allowed.
  Step record(gpu::FrameGraph& graph, const WaterState& from, const Course& course, Ticks after,
              Ticks until);

  /// The longest that may follow the step of this tally.
  Ticks stable_step(const StepTally& tally) const;

  /// With only what does not change from step to step.
  const StepTerms& terms() const { return terms_; }

 private:
  WaterState blank_state() const;
  StepTerms terms_for(const Course& course, Ticks after, Ticks until);

  gpu::Device& device_;
  Grid grid_;
  uint tiles_across_;
  Ticks longest_step_;
  StepTerms terms_;
  const StepKernels& kernels_;
  gpu::StaticBuffer edge_levels_;
  WaterState guess_;  ///< Its remainders are gains, and its notes only stamps.
  Spares<WaterState> spares_;
  Deposits deposits_;
};

}  // namespace cantrip::flow
