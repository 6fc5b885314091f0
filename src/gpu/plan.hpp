#pragma once

#include <span>
#include <vector>

#include "gpu/frame_graph.hpp"

namespace cantrip::gpu {

/// How a frame graph will run: which commands, in which memory, behind which barriers.
/// Making one needs no GPU, and remaking one allocates nothing.
class Plan {
 public:
  /// One image or buffer of the device. Resources whose lives do not overlap share one.
  struct Allocation {
    uint resource = no_resource;  ///< The first to use it, which describes it.
    std::size_t capacity = 0;     ///< Of a buffer.
    Access usage = 0;             ///< Every way in which the frame touches it.
  };

  struct Barrier {
    uint allocation = 0;
    Access before = 0;  ///< Zero at the first use in the frame.
    Access after = 0;
    bool discard = false;  ///< A new resource moves in, so the old contents may be lost.
  };

  struct Step {
    uint node = 0;
    uint first_barrier = 0;
    uint barrier_count = 0;
  };

  void make(const FrameGraph& graph);

  std::span<const Step> steps() const { return steps_; }
  std::span<const Allocation> allocations() const { return allocations_; }
  std::span<const Barrier> barriers(const Step& step) const;

  /// `no_resource` if no step uses the resource.
  uint allocation_of(uint resource) const { return lives_[resource].allocation; }

 private:
  struct Life {
    bool needed = false;
    uint last_node = 0;
    uint allocation = no_resource;
  };

  struct Tenancy {
    uint last_node = 0;
    Access access = 0;
  };

  void keep_needed_nodes(const FrameGraph& graph);
  uint allocate(const FrameGraph& graph, uint resource, uint node);
  void add_barrier(const FrameGraph& graph, FrameGraph::Use use, uint node);

  std::vector<Life> lives_;
  std::vector<Step> steps_;
  std::vector<Allocation> allocations_;
  std::vector<Tenancy> tenancies_;
  std::vector<Barrier> barriers_;
};

}  // namespace cantrip::gpu
