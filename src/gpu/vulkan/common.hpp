#pragma once

#include <vulkan/vulkan.h>

#include <vector>

#include "gpu/frame_graph.hpp"

namespace cantrip::gpu {

/// Throws if a Vulkan call failed. `action` completes "could not ...".
void check(VkResult result, const char* action);

VkFormat vulkan_format(Format format);

inline bool draws_and_computes(const VkQueueFamilyProperties& family) {
  constexpr VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  return (family.queueFlags & needed) == needed;
}

/// Runs Vulkan's two-call idiom: once for the count, and once for the items.
template <typename Item, typename Function, typename... Arguments>
std::vector<Item> enumerate(Function function, Arguments... arguments) {
  uint count = 0;
  function(arguments..., &count, nullptr);
  std::vector<Item> items(count);
  function(arguments..., &count, items.data());
  return items;
}

/// One side of a barrier.
struct SyncScope {
  VkPipelineStageFlags2 stages = VK_PIPELINE_STAGE_2_NONE;
  VkAccessFlags2 access = VK_ACCESS_2_NONE;
};

SyncScope scope_of(Access access);

/// For one access to an image whose accesses in all are `usage`.
VkImageLayout layout_for(Access access, Access usage);

}  // namespace cantrip::gpu
