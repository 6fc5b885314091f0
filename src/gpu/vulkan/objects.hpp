#pragma once

#include <array>
#include <optional>
#include <variant>

#include "gpu/vulkan/context.hpp"
#include "gpu/vulkan/lent.hpp"

namespace cantrip::gpu {

using OwnedMemory = Owned<VkDeviceMemory, vkFreeMemory>;

struct ImageObject {
  /// `usage` is every way in which it will be touched. What its format cannot do is left out.
  ImageObject(SharedContext owner, const ImageDesc& description, Access accesses);

  /// One with no image of its own, which stands for a host's.
  ImageObject() : usage(access::compute_read | access::attachment), mips_(1) {}
  void stand_for(const LentImage& lent, const ImageDesc& description);

  VkImageAspectFlags aspect() const;
  VkImageSubresourceRange whole_range() const;
  VkImageSubresourceLayers layers_of(uint mip) const;
  VkExtent3D extent_of(uint mip) const;

  /// Views are made when they are first asked for.
  VkImageView view_of_all();
  VkImageView view_of_mip(uint mip);

  SharedContext context;
  ImageDesc desc;
  Access usage;
  VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;  ///< After all that has been recorded.
  std::optional<VkImageLayout> hosts_layout;  ///< If it is lent, what a frame must leave it in.
  OwnedMemory memory;
  Owned<VkImage, vkDestroyImage> image;

 private:
  using View = Owned<VkImageView, vkDestroyImageView>;

  VkImageView cached_view(View& view, uint first_mip, uint mip_count);

  View all_;
  std::vector<View> mips_;
};

enum class BufferHome { device, upload, readback };

struct BufferObject {
  BufferObject(SharedContext owner, std::size_t bytes, BufferHome home);

  const VkBufferView* texel_view(Format format);

  SharedContext context;
  std::size_t capacity;
  std::byte* mapped = nullptr;  ///< Unless it lives on the device.
  OwnedMemory memory;
  Owned<VkBuffer, vkDestroyBuffer> buffer;

 private:
  using View = Owned<VkBufferView, vkDestroyBufferView>;

  std::array<View, static_cast<std::size_t>(Format::depth16)> views_;
};

struct ComputeDesc {
  ShaderCode code;
  std::vector<uint> constants;
};

struct PipelineObject {
  /// It is compiled when it is first asked for.
  VkPipeline compiled();

  SharedContext context;
  VkPipelineBindPoint bind_point = VK_PIPELINE_BIND_POINT_COMPUTE;
  VkShaderStageFlags stages = 0;
  Owned<VkDescriptorSetLayout, vkDestroyDescriptorSetLayout> set_layout;
  Owned<VkPipelineLayout, vkDestroyPipelineLayout> layout;
  std::variant<ComputeDesc, RasterDesc> desc;
  bool is_debug_variant = false;
  bool has_been_met = false;  ///< By an Understudy.
  std::optional<Pipeline> debug_variant;

 private:
  Owned<VkPipeline, vkDestroyPipeline> pipeline_;
};

VkDescriptorType descriptor_type(SlotKind kind);

Pipeline make_compute_pipeline(const SharedContext& context, const ComputeDesc& desc);
Pipeline make_raster_pipeline(const SharedContext& context, const RasterDesc& desc);

/// Device::debug_variant says what this is.
Pipeline make_debug_variant(const PipelineObject& original);

}  // namespace cantrip::gpu
