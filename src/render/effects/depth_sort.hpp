#pragma once

#include "gpu/device.hpp"

namespace cantrip {

/// A stable sort of 32-bit keys on the GPU.
class DepthSort {
 public:
  /// Up to this many keys are merged, in three dispatches at most. More take a radix sort's twelve.
  static constexpr uint most_merged = 1U << 15U;

  explicit DepthSort(gpu::Device& device);

  /// Returns `count` uvec2s of a key and its index in `keys`, by rising key and then by index.
  gpu::Buffer sort(gpu::FrameGraph& graph, gpu::Buffer keys, uint count) const;

 private:
  gpu::Buffer merge_sort(gpu::FrameGraph& graph, gpu::Buffer keys, uint count) const;
  gpu::Buffer radix_sort(gpu::FrameGraph& graph, gpu::Buffer keys, uint count) const;

  gpu::Pipeline merge_;
  gpu::Pipeline count_;
  gpu::Pipeline scan_;
  gpu::Pipeline scatter_;
};

}  // namespace cantrip
