// The radix sort is the reduce-then-scan form of Satish, Harris and Garland, "Designing Efficient
// Sorting Algorithms for Manycore GPUs" (2009). No group waits for another, so it runs anywhere.
#include "render/effects/depth_sort.hpp"

#include <array>
#include <bit>

#include "render/effects/depth_sort.shared.h"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

constexpr uint key_bits = 32;
constexpr uint most_fan_in_bits = 5;

gpu::Binding as_entries(gpu::Buffer buffer, const SortStep& step) {
  return {buffer, step.is_first != 0 ? gpu::Format::r32_uint : gpu::Format::rg32_uint};
}

}  // namespace

DepthSort::DepthSort(gpu::Device& device)
    : merge_(device.compute(shaders::sort_merge_comp)),
      count_(device.compute(shaders::sort_count_comp)),
      scan_(device.compute(shaders::sort_scan_comp)),
      scatter_(device.compute(shaders::sort_scatter_comp)) {}

gpu::Buffer DepthSort::sort(gpu::FrameGraph& graph, gpu::Buffer keys, uint count) const {
  return count <= most_merged ? merge_sort(graph, keys, count) : radix_sort(graph, keys, count);
}

gpu::Buffer DepthSort::merge_sort(gpu::FrameGraph& graph, gpu::Buffer keys, uint count) const {
  uint bits_left = std::max<uint>(std::bit_width(count - 1), 1);
  SortStep step{.count = count, .is_first = 1, .run_length = 1};
  gpu::Buffer entries = keys;
  for (uint passes = divide_up(bits_left, most_fan_in_bits); passes > 0; --passes) {
    const uint bits = divide_up(bits_left, passes);
    step.fan_in = 1U << bits;
    const gpu::Buffer merged = graph.buffer(count * sizeof(uvec2));
    graph.dispatch(merge_, count, {as_entries(entries, step), merged}, step);
    entries = merged;
    step.is_first = 0;
    step.run_length *= step.fan_in;
    bits_left -= bits;
  }
  return entries;
}

gpu::Buffer DepthSort::radix_sort(gpu::FrameGraph& graph, gpu::Buffer keys, uint count) const {
  SortStep step{.count = count, .is_first = 1, .blocks = divide_up(count, radix_block)};
  const uint threads = step.blocks * radix_digits;
  const gpu::Buffer counts = graph.buffer(threads * sizeof(uint));
  const gpu::Buffer totals = graph.buffer(radix_digits * sizeof(uint));
  std::array targets{graph.buffer(count * sizeof(uvec2)), graph.buffer(count * sizeof(uvec2))};
  gpu::Buffer entries = keys;
  for (step.shift = 0; step.shift < key_bits; step.shift += radix_bits) {
    const gpu::Binding source = as_entries(entries, step);
    graph.dispatch(count_, threads, {source, counts}, step);
    graph.dispatch(scan_, radix_digits * radix_digits, {counts, totals}, step);
    graph.dispatch(
        scatter_, threads,
        {source, {counts, gpu::Format::r32_uint}, {totals, gpu::Format::r32_uint}, targets[0]},
        step);
    entries = targets[0];
    std::swap(targets[0], targets[1]);
    step.is_first = 0;
  }
  return entries;
}

}  // namespace cantrip
