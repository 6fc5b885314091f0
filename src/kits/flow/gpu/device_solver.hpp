#pragma once

#include <list>

#include "kits/flow/flow_solver.hpp"
#include "kits/flow/gpu/flow_run.hpp"

namespace cantrip::flow {

/// The one solver of a device (`Device::kept`), which its renderers and its scenes' stats share.
class DeviceSolver final : public FlowSolver {
 public:
  explicit DeviceSolver(gpu::Device& device);

  /// It is made when first asked for, and kept for as long as the start lives.
  FlowRun& run_of(const Start& start) { return work_on(start).run; }

  const Soundings& soundings(const Course& course) override;
  Cell cell(const Course& course, ivec2 at) override;
  double volume(const Course& course) override;
  std::span<const Cell> cells(const Course& course) override;

  /// At exactly the course's time. Valid until the next call.
  std::span<const Log> logs(const Course& course);

 private:
  /// Tells one state of a start's water from another.
  using StateKey = std::pair<Ticks, std::uint64_t>;

  /// A run, and the last answer of each kind about it.
  struct Work {
    Work(gpu::Device& device, const Start& own) : start(own.shared_from_this()), run(device, own) {}

    std::weak_ptr<const Start> start;
    FlowRun run;

    std::optional<StateKey> sounded;
    Soundings soundings;

    std::optional<StateKey> weighed;
    double volume = 0.0;

    std::optional<std::pair<StateKey, ivec2>> peeked;
    std::array<Cell, std::size_t{tile_side} * tile_side> tile;
  };

  Work& work_on(const Start& start);
  gpu::Readback record_soundings(const WaterState& water, const StepTerms& terms);
  void run_graph();

  gpu::Device& device_;
  gpu::Pipeline sound_;
  gpu::Pipeline peek_;
  gpu::FrameGraph graph_;
  std::list<Work> works_;
};

}  // namespace cantrip::flow
