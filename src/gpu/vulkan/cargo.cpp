#include "gpu/vulkan/cargo.hpp"

#include <bit>

namespace cantrip::gpu {

void Cargo::load(const FrameGraph& graph, const Plan& plan, ResourcePool& pool) {
  pool.lend(graph, plan, backings_);
  reserve(staging_, graph.staged_bytes().size(), BufferHome::upload);
  reserve(readback_, graph.readback_size(), BufferHome::readback);
  // Not std::ranges::copy, which GCC 12 does one byte at a time.
  std::copy_n(graph.staged_bytes().data(), graph.staged_bytes().size(), staging_->mapped);
}

Recorder Cargo::recorder(const FrameGraph& graph, const Plan& plan, VkCommandBuffer commands,
                         const std::optional<Swapchain::Target>& window, FrameStats& stats) {
  stats.draws = 0;
  stats.dispatches = 0;
  stats.triangles = 0;
  return {*context_,
          {graph, plan, backings_, commands, staging_->buffer.get(), readback_->buffer.get(),
           window, pipelines_, stats}};
}

void Cargo::unload() {
  backings_.clear();
  pipelines_.clear();
}

std::span<const std::byte> Cargo::result(Readback readback) const {
  return {readback_->mapped + readback.offset, readback.size};
}

void Cargo::reserve(std::unique_ptr<BufferObject>& buffer, std::size_t size,
                    BufferHome home) const {
  constexpr std::size_t smallest = std::size_t{1} << 20U;
  if (!buffer || buffer->capacity < size) {
    buffer =
        std::make_unique<BufferObject>(context_, std::bit_ceil(std::max(size, smallest)), home);
  }
}

}  // namespace cantrip::gpu
