#include "gpu/vulkan/objects.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace cantrip::gpu {
namespace {

VkImageUsageFlags image_usage(const Context& context, const ImageDesc& desc, Access access) {
  VkFormatProperties format;
  vkGetPhysicalDeviceFormatProperties(context.physical, vulkan_format(desc.format), &format);

  VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT;
  const auto add = [&](Access bits, VkFormatFeatureFlags feature, VkImageUsageFlags flag) {
    if ((access & bits) != 0 && (format.optimalTilingFeatures & feature) != 0) {
      usage |= flag;
    }
  };
  add(access::storage_read | access::storage_write, VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT,
      VK_IMAGE_USAGE_STORAGE_BIT);
  add(access::attachment, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT,
      VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
  add(access::attachment, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT,
      VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
  add(access::transfer_read, VK_FORMAT_FEATURE_TRANSFER_SRC_BIT, VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
  add(access::transfer_write, VK_FORMAT_FEATURE_TRANSFER_DST_BIT, VK_IMAGE_USAGE_TRANSFER_DST_BIT);
  return usage;
}

VkImageViewType view_type(ImageKind kind) {
  switch (kind) {
    case ImageKind::array:
      return VK_IMAGE_VIEW_TYPE_2D_ARRAY;
    case ImageKind::volume:
      return VK_IMAGE_VIEW_TYPE_3D;
    case ImageKind::flat:
      break;
  }
  return VK_IMAGE_VIEW_TYPE_2D;
}

void require_fit(const Context& context, uvec2 size) {
  const uint limit = context.limits.maxImageDimension2D;
  if (size.x > limit || size.y > limit) {
    throw bad_input({.id = "gpu.image-too-large",
                     .cause = fmt::format("this needs an image of {}x{}, and {} allows {} a side",
                                          size.x, size.y, context.info.name, limit),
                     .remedy = "use a smaller size or a lower quality"});
  }
}

}  // namespace

ImageObject::ImageObject(SharedContext owner, const ImageDesc& description, Access accesses)
    : context(std::move(owner)), desc(description), usage(accesses), mips_(desc.mips) {
  require_fit(*context, desc.size);
  const VkImageCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
      .imageType = desc.kind == ImageKind::volume ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
      .format = vulkan_format(desc.format),
      .extent = extent_of(0),
      .mipLevels = desc.mips,
      .arrayLayers = layers_of(0).layerCount,
      .samples = VK_SAMPLE_COUNT_1_BIT,
      .usage = image_usage(*context, desc, usage)};
  image = decltype(image)::make(context, vkCreateImage, info, "make an image");

  VkMemoryRequirements requirements;
  vkGetImageMemoryRequirements(context->device, image.get(), &requirements);
  memory = {context, context->allocate(requirements, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)};
  check(vkBindImageMemory(context->device, image.get(), memory.get(), 0), "place an image");
}

void ImageObject::stand_for(const LentImage& lent, const ImageDesc& description) {
  desc = description;
  layout = lent.layout;
  hosts_layout = lent.layout;
  image = decltype(image)::borrowed(lent.image);
  all_ = View::borrowed(lent.view);
  mips_[0] = View::borrowed(lent.view);
}

VkImageAspectFlags ImageObject::aspect() const {
  return is_depth(desc.format) ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

VkImageSubresourceRange ImageObject::whole_range() const {
  // A stencil is never touched, but it changes layout with its depth.
  const VkImageAspectFlags stencil = has_stencil(desc.format) ? VK_IMAGE_ASPECT_STENCIL_BIT : 0;
  return {aspect() | stencil, 0, desc.mips, 0, layers_of(0).layerCount};
}

VkImageSubresourceLayers ImageObject::layers_of(uint mip) const {
  return {aspect(), mip, 0, desc.kind == ImageKind::array ? desc.layers : 1};
}

VkExtent3D ImageObject::extent_of(uint mip) const {
  const uvec2 size = mip_size(desc.size, mip);
  return {size.x, size.y, desc.kind == ImageKind::volume ? std::max(desc.layers >> mip, 1U) : 1};
}

VkImageView ImageObject::view_of_all() {
  return cached_view(all_, 0, desc.mips);
}

VkImageView ImageObject::view_of_mip(uint mip) {
  return cached_view(mips_.at(mip), mip, 1);
}

VkImageView ImageObject::cached_view(View& view, uint first_mip, uint mip_count) {
  if (!view) {
    const VkImageViewCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image.get(),
        .viewType = view_type(desc.kind),
        .format = vulkan_format(desc.format),
        .subresourceRange = {aspect(), first_mip, mip_count, 0, layers_of(0).layerCount}};
    view = View::make(context, vkCreateImageView, info, "make an image view");
  }
  return view.get();
}

BufferObject::BufferObject(SharedContext owner, std::size_t bytes, BufferHome home)
    : context(std::move(owner)), capacity(bytes) {
  constexpr VkBufferUsageFlags copies =
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
  constexpr VkBufferUsageFlags shading =
      VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
  const bool on_device = home == BufferHome::device;
  const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                .size = capacity,
                                .usage = on_device ? copies | shading : copies};
  buffer = decltype(buffer)::make(context, vkCreateBuffer, info, "make a buffer");

  VkMemoryRequirements requirements;
  vkGetBufferMemoryRequirements(context->device, buffer.get(), &requirements);
  if (on_device) {
    memory = {context, context->allocate(requirements, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)};
  } else {
    constexpr VkMemoryPropertyFlags visible =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkMemoryPropertyFlags cached =
        home == BufferHome::readback ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : 0;
    memory = {context, context->allocate(requirements, visible, cached)};
    void* address = nullptr;
    check(vkMapMemory(context->device, memory.get(), 0, VK_WHOLE_SIZE, 0, &address),
          "map a buffer");
    mapped = static_cast<std::byte*>(address);
  }
  check(vkBindBufferMemory(context->device, buffer.get(), memory.get(), 0), "place a buffer");
}

const VkBufferView* BufferObject::texel_view(Format format) {
  View& view = views_.at(static_cast<std::size_t>(format));
  if (!view) {
    const std::size_t texel = bytes_per_texel(format);
    const std::size_t texels =
        std::min<std::size_t>(capacity / texel, context->limits.maxTexelBufferElements);
    const VkBufferViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                      .buffer = buffer.get(),
                                      .format = vulkan_format(format),
                                      .range = texels * texel};
    view = View::make(context, vkCreateBufferView, info, "make a buffer view");
  }
  return view.address();
}

}  // namespace cantrip::gpu
