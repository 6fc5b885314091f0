#include "gpu/vulkan/recorder.hpp"

#include <utility>

namespace cantrip::gpu {
namespace {

/// The least that maxPushDescriptors may be.
constexpr std::size_t max_bindings = 32;

constexpr SyncScope everything{VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                               VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT};
constexpr VkImageSubresourceRange first_color_mip{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

VkImageMemoryBarrier2 transition(VkImage image, VkImageSubresourceRange range, SyncScope before,
                                 SyncScope after, VkImageLayout from, VkImageLayout to) {
  return {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
          .srcStageMask = before.stages,
          .srcAccessMask = before.access,
          .dstStageMask = after.stages,
          .dstAccessMask = after.access,
          .oldLayout = from,
          .newLayout = to,
          .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
          .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
          .image = image,
          .subresourceRange = range};
}

VkOffset3D far_corner(VkExtent3D extent) {
  return {static_cast<int>(extent.width), static_cast<int>(extent.height),
          static_cast<int>(extent.depth)};
}

VkRect2D vulkan_rect(Rect rect) {
  return {{rect.origin.x, rect.origin.y}, {rect.size.x, rect.size.y}};
}

VkCullModeFlags cull_mode(Cull cull) {
  if (cull == Cull::none) {
    return VK_CULL_MODE_NONE;
  }
  return cull == Cull::back ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_FRONT_BIT;
}

VkBufferImageCopy whole_first_mip(const ImageObject& image, std::size_t buffer_offset) {
  return {.bufferOffset = buffer_offset,
          .imageSubresource = image.layers_of(0),
          .imageExtent = image.extent_of(0)};
}

}  // namespace

void Recorder::begin() {
  barrier(everything, everything);
}

void Recorder::record(const Plan::Step& step) {
  wait_for(job_.plan.barriers(step));
  std::visit([this](const auto& command) { run(command); }, job_.graph.nodes()[step.node].command);
}

void Recorder::end() {
  barrier(scope_of(access::transfer_write),
          {VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT});
}

void Recorder::hand_back() {
  for (const Backing& each : job_.backings) {
    ImageObject* object = each.image.get();
    if (object != nullptr && object->hosts_layout && object->layout != *object->hosts_layout) {
      const VkImageMemoryBarrier2 back =
          transition(object->image.get(), object->whole_range(), everything, everything,
                     object->layout, *object->hosts_layout);
      barrier({}, {}, {&back, 1});
      object->layout = back.newLayout;
    }
  }
  barrier(everything, everything);
}

const Backing& Recorder::backing(uint resource) const {
  return job_.backings[job_.plan.allocation_of(resource)];
}

void Recorder::barrier(SyncScope before, SyncScope after,
                       std::span<const VkImageMemoryBarrier2> images) {
  const VkMemoryBarrier2 memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                nullptr,
                                before.stages,
                                before.access,
                                after.stages,
                                after.access};
  const VkDependencyInfo info{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                              .memoryBarrierCount = before.stages != 0 ? 1U : 0U,
                              .pMemoryBarriers = &memory,
                              .imageMemoryBarrierCount = static_cast<uint>(images.size()),
                              .pImageMemoryBarriers = images.data()};
  if (info.memoryBarrierCount + info.imageMemoryBarrierCount > 0) {
    vkCmdPipelineBarrier2(job_.commands, &info);
  }
}

// All that needs no change of layout goes into one memory barrier.
void Recorder::wait_for(std::span<const Plan::Barrier> barriers) {
  std::array<VkImageMemoryBarrier2, max_bindings> transitions;
  std::size_t count = 0;
  Access before = 0;
  Access after = 0;
  for (const Plan::Barrier& each : barriers) {
    ImageObject* object = job_.backings[each.allocation].image.get();
    const VkImageLayout layout = layout_for(each.after, object != nullptr ? object->usage : 0);
    if (object == nullptr || object->layout == layout) {
      before |= each.before;
      after |= each.before != 0 ? each.after : 0;
      continue;
    }
    if (count == transitions.size()) {
      barrier({}, {}, transitions);
      count = 0;
    }
    // At its first use, the transition chains onto the barrier that began the frame.
    const SyncScope source = scope_of(each.before != 0 ? each.before : each.after);
    transitions[count++] =
        transition(object->image.get(), object->whole_range(), source, scope_of(each.after),
                   each.discard ? VK_IMAGE_LAYOUT_UNDEFINED : object->layout, layout);
    object->layout = layout;
  }
  barrier(scope_of(before), scope_of(after), std::span(transitions).first(count));
}

void Recorder::bind(const command::ShaderCall& call) {
  PipelineObject& pipeline = *call.pipeline->object;
  if (bound_ != &pipeline) {
    bound_ = &pipeline;
    job_.pipelines_in_use.push_back(call.pipeline->object);
    vkCmdBindPipeline(job_.commands, pipeline.bind_point, pipeline.compiled());
  }

  std::array<VkWriteDescriptorSet, max_bindings> writes;
  std::array<VkDescriptorImageInfo, max_bindings> images;
  std::array<VkDescriptorBufferInfo, max_bindings> buffers;
  uint count = 0;
  const std::span<const Binding> bindings = job_.graph.bindings(call);
  for (uint index = 0; index < bindings.size(); ++index) {
    const SlotKind kind = call.pipeline->layout.slots[index].kind;
    if (kind == SlotKind::unused) {
      continue;
    }
    const Binding& binding = bindings[index];
    const Backing& bound = backing(binding.resource);
    VkWriteDescriptorSet& write = writes.at(count);
    write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
             .dstBinding = index,
             .descriptorCount = 1,
             .descriptorType = descriptor_type(kind),
             .pImageInfo = &images[count],
             .pBufferInfo = &buffers[count]};
    if (bound.image) {
      VkImageView view = kind == SlotKind::sampled_image ? bound.image->view_of_all()
                                                         : bound.image->view_of_mip(binding.mip);
      images[count] = {context_.sampler(binding.sampler), view, bound.image->layout};
    } else if (kind == SlotKind::texel_buffer) {
      write.pTexelBufferView = bound.buffer->texel_view(binding.texel_format);
    } else {
      constexpr std::size_t row = sizeof(vec4);
      const std::size_t limit = kind == SlotKind::uniform_buffer
                                    ? context_.limits.maxUniformBufferRange
                                    : context_.limits.maxStorageBufferRange;
      const std::size_t size = std::max(job_.graph.resources()[binding.resource].size, row);
      buffers[count] = {bound.buffer->buffer.get(), 0, std::min(size, limit)};
    }
    ++count;
  }
  if (count > 0) {
    context_.push_descriptors(job_.commands, pipeline.bind_point, pipeline.layout.get(), 0, count,
                              writes.data());
  }
  if (call.push.size > 0) {
    vkCmdPushConstants(job_.commands, pipeline.layout.get(), pipeline.stages, 0, max_push_bytes,
                       call.push.bytes.data());
  }
}

void Recorder::run(const command::Dispatch& dispatch) {
  bind(dispatch.call);
  if (dispatch.indirect) {
    vkCmdDispatchIndirect(job_.commands, buffer(dispatch.indirect.id), dispatch.indirect_offset);
  } else {
    vkCmdDispatch(job_.commands, dispatch.groups.x, dispatch.groups.y, dispatch.groups.z);
  }
  ++job_.stats.dispatches;
}

void Recorder::run(const command::Raster& raster) {
  const RasterTargets& targets = raster.targets;
  const auto attach = [&](Image target) {
    return VkRenderingAttachmentInfo{
        .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
        .imageView = target ? image(target.id).view_of_mip(0) : VK_NULL_HANDLE,
        .imageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL,
        .loadOp = targets.clear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
        .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
  };
  std::array<VkRenderingAttachmentInfo, max_color_targets> colors{};
  std::ranges::transform(targets.colors, colors.begin(), attach);
  if (targets.discard_colors) {
    for (VkRenderingAttachmentInfo& color : colors) {
      color.loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    }
  }
  const auto color_count = std::ranges::count_if(targets.colors, &Image::operator bool);
  const VkRenderingAttachmentInfo depth = attach(targets.depth);

  const Rect whole{.size = targets.depth ? targets.depth.size : targets.colors[0].size};
  const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = vulkan_rect(whole),
                             .layerCount = 1,
                             .colorAttachmentCount = static_cast<uint>(color_count),
                             .pColorAttachments = colors.data(),
                             .pDepthAttachment = targets.depth ? &depth : nullptr};
  vkCmdBeginRendering(job_.commands, &info);
  const vec2 size = whole.size;
  const VkViewport viewport{0.0F, 0.0F, size.x, size.y, 0.0F, 1.0F};
  vkCmdSetViewport(job_.commands, 0, 1, &viewport);
  bound_ = nullptr;
  scissor_.reset();
  cull_.reset();
  for (const command::Draw& each : job_.graph.draws(raster)) {
    draw(each, whole);
  }
  vkCmdEndRendering(job_.commands);
}

void Recorder::draw(const command::Draw& draw, Rect whole) {
  const DrawCall& call = draw.geometry;
  bind(draw.call);

  const Rect scissor = call.scissor.value_or(whole);
  if (std::exchange(scissor_, scissor) != scissor) {
    const VkRect2D area = vulkan_rect(scissor);
    vkCmdSetScissor(job_.commands, 0, 1, &area);
  }
  if (std::exchange(cull_, call.cull) != call.cull) {
    vkCmdSetCullMode(job_.commands, cull_mode(call.cull));
  }
  if (call.vertices) {
    VkBuffer vertices = buffer(call.vertices.id);
    const VkDeviceSize offset = 0;
    vkCmdBindVertexBuffers(job_.commands, 0, 1, &vertices, &offset);
  }
  if (call.indices) {
    vkCmdBindIndexBuffer(job_.commands, buffer(call.indices.id), 0,
                         call.short_indices ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(job_.commands, call.count, call.instances, call.first, call.vertex_offset,
                     call.first_instance);
  } else {
    vkCmdDraw(job_.commands, call.count, call.instances, call.first, call.first_instance);
  }
  ++job_.stats.draws;
  job_.stats.triangles += std::uint64_t{call.count / 3} * call.instances;
}

void Recorder::run(const command::Upload& upload) {
  if (const ImageObject* target = backing(upload.resource).image.get()) {
    VkBufferImageCopy region = whole_first_mip(*target, upload.offset);
    if (const std::optional<Slice> slice = upload.slice) {
      region.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, slice->mip, slice->layer, 1};
      region.imageExtent = target->extent_of(slice->mip);
    }
    vkCmdCopyBufferToImage(job_.commands, job_.staging, target->image.get(), target->layout, 1,
                           &region);
  } else {
    const VkBufferCopy region{upload.offset, 0, upload.size};
    vkCmdCopyBuffer(job_.commands, job_.staging, buffer(upload.resource), 1, &region);
  }
}

void Recorder::run(const command::ReadBack& read) {
  if (const ImageObject* source = backing(read.resource).image.get()) {
    const VkBufferImageCopy region = whole_first_mip(*source, read.place.offset);
    vkCmdCopyImageToBuffer(job_.commands, source->image.get(), source->layout, job_.readback, 1,
                           &region);
  } else if (read.place.size > 0) {
    const VkBufferCopy region{0, read.place.offset, read.place.size};
    vkCmdCopyBuffer(job_.commands, buffer(read.resource), job_.readback, 1, &region);
  }
}

void Recorder::run(const command::Fill& fill) {
  const std::size_t words = (fill.buffer.size + sizeof(uint) - 1) / sizeof(uint);
  if (words > 0) {
    vkCmdFillBuffer(job_.commands, buffer(fill.buffer.id), 0, words * sizeof(uint), fill.value);
  }
}

void Recorder::run(const command::ClearImage& clear) {
  const ImageObject& target = image(clear.image.id);
  const VkClearColorValue value{{clear.value.r, clear.value.g, clear.value.b, clear.value.a}};
  const VkImageSubresourceRange range = target.whole_range();
  vkCmdClearColorImage(job_.commands, target.image.get(), target.layout, &value, 1, &range);
}

void Recorder::run(const command::Blit& blit) {
  const ImageObject& source = image(blit.source.id);
  const ImageObject& target = image(blit.target.id);
  const ivec2 start = blit.area.origin;
  const ivec2 stop = start + ivec2(blit.area.size);
  const VkImageBlit region{source.layers_of(0),
                           {{}, far_corner(source.extent_of(0))},
                           target.layers_of(0),
                           {{start.x, start.y, 0}, {stop.x, stop.y, 1}}};
  const VkFilter filter = blit.area.size == source.desc.size ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
  vkCmdBlitImage(job_.commands, source.image.get(), source.layout, target.image.get(),
                 target.layout, 1, &region, filter);
}

void Recorder::run(const command::MakeMips& mips) {
  const ImageObject& chain = image(mips.image.id);
  for (uint mip = 1; mip < chain.desc.mips; ++mip) {
    const VkImageBlit region{chain.layers_of(mip - 1),
                             {{}, far_corner(chain.extent_of(mip - 1))},
                             chain.layers_of(mip),
                             {{}, far_corner(chain.extent_of(mip))}};
    vkCmdBlitImage(job_.commands, chain.image.get(), chain.layout, chain.image.get(), chain.layout,
                   1, &region, VK_FILTER_LINEAR);
    barrier(scope_of(access::transfer_write), scope_of(access::transfer_read));
  }
}

void Recorder::run(const command::Present& present) {
  if (!job_.window) {
    return;
  }
  const ImageObject& source = image(present.image.id);
  VkImage target = job_.window->image;
  const VkExtent2D extent = job_.window->extent;
  const SyncScope copying = scope_of(access::transfer_write);

  const VkImageMemoryBarrier2 to_copy =
      transition(target, first_color_mip, copying, copying, VK_IMAGE_LAYOUT_UNDEFINED,
                 VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
  barrier({}, {}, {&to_copy, 1});
  const VkImageBlit region{source.layers_of(0),
                           {{}, far_corner(source.extent_of(0))},
                           source.layers_of(0),
                           {{}, far_corner({extent.width, extent.height, 1})}};
  vkCmdBlitImage(job_.commands, source.image.get(), source.layout, target,
                 VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region, VK_FILTER_NEAREST);
  const VkImageMemoryBarrier2 to_show =
      transition(target, first_color_mip, copying, everything, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                 VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
  barrier({}, {}, {&to_show, 1});
}

}  // namespace cantrip::gpu
