#include "gpu/plan.hpp"

#include <bit>

namespace cantrip::gpu {
namespace {

/// Buffers come in few sizes, so that a count that varies a little keeps its buffer.
std::size_t capacity_for(std::size_t size) {
  constexpr std::size_t smallest = 1024;
  return std::bit_ceil(std::max(size, smallest));
}

bool leaves_the_frame(const command::Any& command) {
  return std::holds_alternative<command::ReadBack>(command) ||
         std::holds_alternative<command::Present>(command);
}

bool can_share(const FrameGraph::Resource& first, const FrameGraph::Resource& second) {
  if (first.imported || second.imported || first.is_image != second.is_image) {
    return false;
  }
  return first.is_image ? first.image == second.image
                        : capacity_for(first.size) == capacity_for(second.size);
}

}  // namespace

void Plan::make(const FrameGraph& graph) {
  allocations_.clear();
  tenancies_.clear();
  barriers_.clear();
  keep_needed_nodes(graph);
  for (Step& step : steps_) {
    step.first_barrier = static_cast<uint>(barriers_.size());
    for (const FrameGraph::Use use : graph.uses(graph.nodes()[step.node])) {
      add_barrier(graph, use, step.node);
    }
    step.barrier_count = static_cast<uint>(barriers_.size()) - step.first_barrier;
  }
}

std::span<const Plan::Barrier> Plan::barriers(const Step& step) const {
  return std::span(barriers_).subspan(step.first_barrier, step.barrier_count);
}

// Walks backward from what leaves the frame. A write may be partial, so a resource that a kept
// node writes keeps its earlier writers too.
void Plan::keep_needed_nodes(const FrameGraph& graph) {
  lives_.assign(graph.resources().size(), {});
  steps_.clear();
  const auto writes_something_needed = [&](FrameGraph::Use use) {
    const bool needed = lives_[use.resource].needed || graph.resources()[use.resource].imported;
    return needed && (use.access & access::any_write) != 0;
  };
  for (auto index = static_cast<uint>(graph.nodes().size()); index-- > 0;) {
    const FrameGraph::Node& node = graph.nodes()[index];
    if (!leaves_the_frame(node.command) &&
        std::ranges::none_of(graph.uses(node), writes_something_needed)) {
      continue;
    }
    steps_.push_back({.node = index});
    for (const FrameGraph::Use use : graph.uses(node)) {
      Life& life = lives_[use.resource];
      life.needed = true;
      life.last_node = std::max(life.last_node, index);
    }
  }
  std::ranges::reverse(steps_);
}

uint Plan::allocate(const FrameGraph& graph, uint resource, uint node) {
  const FrameGraph::Resource& wanted = graph.resources()[resource];
  for (uint index = 0; index < allocations_.size(); ++index) {
    const bool vacant = tenancies_[index].last_node < node;
    if (vacant && can_share(graph.resources()[allocations_[index].resource], wanted)) {
      return index;
    }
  }
  allocations_.push_back({resource, wanted.is_image ? 0 : capacity_for(wanted.size)});
  tenancies_.emplace_back();
  return static_cast<uint>(allocations_.size() - 1);
}

void Plan::add_barrier(const FrameGraph& graph, FrameGraph::Use use, uint node) {
  Life& life = lives_[use.resource];
  const bool moving_in = life.allocation == no_resource;
  if (moving_in) {
    life.allocation = allocate(graph, use.resource, node);
    tenancies_[life.allocation].last_node = life.last_node;
  }
  allocations_[life.allocation].usage |= use.access;

  Access& current = tenancies_[life.allocation].access;
  const bool same_reads = current == use.access && (current & access::any_write) == 0;
  if (moving_in || !same_reads) {
    const bool discard = moving_in && !graph.resources()[use.resource].imported;
    barriers_.push_back({life.allocation, current, use.access, discard});
    current = use.access;
  }
}

}  // namespace cantrip::gpu
