#pragma once

#include "gpu/plan.hpp"
#include "gpu/vulkan/objects.hpp"

namespace cantrip::gpu {

/// What backs one Plan::Allocation: an image or a buffer.
struct Backing {
  std::shared_ptr<ImageObject> image;
  std::shared_ptr<BufferObject> buffer;
};

/// The images and buffers that frames borrow. A steady frame finds all that it needs here.
class ResourcePool {
 public:
  explicit ResourcePool(SharedContext context) : context_(std::move(context)) {}

  /// Gives `backings` one entry for each of the plan's allocations, and frees what has lain idle.
  void lend(const FrameGraph& graph, const Plan& plan, std::vector<Backing>& backings);

 private:
  struct Entry {
    Backing backing;
    std::uint64_t last_frame = 0;
  };

  Backing borrow(const FrameGraph::Resource& resource, const Plan::Allocation& allocation);

  SharedContext context_;
  std::vector<Entry> entries_;
  std::uint64_t frame_ = 0;
};

}  // namespace cantrip::gpu
