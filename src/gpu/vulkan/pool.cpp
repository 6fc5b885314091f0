#include "gpu/vulkan/pool.hpp"

namespace cantrip::gpu {
namespace {

// Dragging a window's edge makes images of a new size every frame, so they go soon after their
// size falls out of use. Until then they stay, or a seek to a frame with more passes would make
// them again. A particle count comes back to the same few buffer sizes, so those stay for some
// seconds.
constexpr std::uint64_t idle_frames_for_image = 8;
constexpr std::uint64_t idle_frames_for_buffer = 600;

bool suits(const Backing& backing, const FrameGraph::Resource& resource,
           const Plan::Allocation& allocation) {
  if (resource.is_image) {
    return backing.image && backing.image->desc == resource.image &&
           (backing.image->usage & allocation.usage) == allocation.usage;
  }
  return backing.buffer && backing.buffer->capacity == allocation.capacity;
}

bool has_image_of_size(std::span<const Backing> backings, uvec2 size) {
  return std::ranges::any_of(backings, [size](const Backing& backing) {
    return backing.image && backing.image->desc.size == size;
  });
}

}  // namespace

void ResourcePool::lend(const FrameGraph& graph, const Plan& plan, std::vector<Backing>& backings) {
  ++frame_;
  backings.clear();
  for (const Plan::Allocation& allocation : plan.allocations()) {
    backings.push_back(borrow(graph.resources()[allocation.resource], allocation));
  }
  for (Entry& entry : entries_) {
    if (entry.backing.image && has_image_of_size(backings, entry.backing.image->desc.size)) {
      entry.last_frame = frame_;
    }
  }
  std::erase_if(entries_, [&](const Entry& entry) {
    const std::uint64_t idle = frame_ - entry.last_frame;
    return idle > (entry.backing.image ? idle_frames_for_image : idle_frames_for_buffer);
  });
}

Backing ResourcePool::borrow(const FrameGraph::Resource& resource,
                             const Plan::Allocation& allocation) {
  if (resource.imported) {
    return {resource.imported_image, resource.imported_buffer};
  }
  for (Entry& entry : entries_) {
    if (entry.last_frame != frame_ && suits(entry.backing, resource, allocation)) {
      entry.last_frame = frame_;
      return entry.backing;
    }
  }
  Backing made;
  if (resource.is_image) {
    made.image = std::make_shared<ImageObject>(context_, resource.image, allocation.usage);
  } else {
    made.buffer = std::make_shared<BufferObject>(context_, allocation.capacity, BufferHome::device);
  }
  entries_.push_back({made, frame_});
  return made;
}

}  // namespace cantrip::gpu
