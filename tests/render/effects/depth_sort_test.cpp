#include "render/effects/depth_sort.hpp"

#include <algorithm>

#include "core/hash.shared.h"
#include "support/gpu.hpp"

namespace cantrip {
namespace {

/// Keys differ in every byte, and about one in four has a twin.
std::vector<uint> keys_with_ties(uint count) {
  std::vector<uint> keys;
  keys.reserve(count);
  for (uint index = 0; index < count; ++index) {
    keys.push_back(index % 50 == 7 ? ~0U : hash(hash(count, index) % (3 * count)));
  }
  return keys;
}

std::vector<uvec2> stably_sorted(std::span<const uint> keys) {
  std::vector<uvec2> entries;
  entries.reserve(keys.size());
  for (uint index = 0; index < keys.size(); ++index) {
    entries.emplace_back(keys[index], index);
  }
  std::ranges::stable_sort(entries, {}, [](uvec2 entry) { return entry.x; });
  return entries;
}

TEST(DepthSort, MatchesTheStandardStableSortAtEverySize) {
  gpu::Device device(test::validated_options());
  const DepthSort sort(device);
  const uint merged = DepthSort::most_merged;
  for (const uint count : {1U, 2U, 3U, 32U, 33U, 1000U, 1025U, merged, merged + 1, 70'001U}) {
    const std::vector<uint> keys = keys_with_ties(count);
    gpu::FrameGraph graph;
    const gpu::Readback sorted = graph.read_back(sort.sort(graph, graph.upload<uint>(keys), count));
    device.submit(graph);
    EXPECT_TRUE(std::ranges::equal(device.result_as<uvec2>(sorted), stably_sorted(keys))) << count;
  }
}

}  // namespace
}  // namespace cantrip
