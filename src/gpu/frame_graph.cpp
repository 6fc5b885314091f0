#include "gpu/frame_graph.hpp"

#include <stdexcept>

namespace cantrip::gpu {
namespace {

/// Enough for a copy to or from an image of any format.
constexpr std::size_t copy_alignment = 16;

std::size_t align_for_copy(std::size_t size) {
  return (size + copy_alignment - 1) / copy_alignment * copy_alignment;
}

Access access_through(const Slot& slot, Access read_access) {
  if (slot.kind != SlotKind::storage_buffer && slot.kind != SlotKind::storage_image) {
    return read_access;
  }
  return (slot.reads ? access::storage_read : 0) | (slot.writes ? access::storage_write : 0);
}

}  // namespace

void FrameGraph::clear() {
  pass_ = {};
  resources_.clear();
  nodes_.clear();
  uses_.clear();
  pending_uses_.clear();
  bindings_.clear();
  draws_.clear();
  staged_.clear();
  readback_size_ = 0;
}

Image FrameGraph::image(const ImageDesc& desc) {
  return {add_resource({.is_image = true, .image = desc}), desc.size};
}

Buffer FrameGraph::buffer(std::size_t size) {
  return {add_resource({.size = size}), size};
}

Image FrameGraph::import(const Texture& texture) {
  const Resource resource{
      .is_image = true, .image = texture.desc, .imported_image = texture.object, .imported = true};
  return {add_resource(resource), texture.desc.size};
}

Buffer FrameGraph::import(const StaticBuffer& buffer) {
  const Resource resource{.size = buffer.size, .imported_buffer = buffer.object, .imported = true};
  return {add_resource(resource), buffer.size};
}

Buffer FrameGraph::upload_bytes(std::span<const std::byte> bytes) {
  const Buffer target = buffer(bytes.size());
  stage(target.id, bytes);
  return target;
}

void FrameGraph::dispatch(const Pipeline& pipeline, uvec3 threads, Bindings bindings,
                          const Push& push) {
  const uvec3 group = pipeline.layout.group_size;
  const command::ShaderCall call = bind(pipeline, bindings, push, access::compute_read);
  finish_node(command::Dispatch{.call = call, .groups = (threads + group - 1U) / group});
}

void FrameGraph::dispatch(const Pipeline& pipeline, uvec2 threads, Bindings bindings,
                          const Push& push) {
  dispatch(pipeline, uvec3(threads, 1), bindings, push);
}

void FrameGraph::dispatch(const Pipeline& pipeline, uint threads, Bindings bindings,
                          const Push& push) {
  dispatch(pipeline, uvec3(threads, 1, 1), bindings, push);
}

void FrameGraph::dispatch(const Pipeline& pipeline, uvec2 threads, Bindings first, Bindings more,
                          const Push& push) {
  const uvec3 group = pipeline.layout.group_size;
  const command::ShaderCall call = bind(pipeline, first, push, access::compute_read, more);
  finish_node(command::Dispatch{.call = call, .groups = (uvec3(threads, 1) + group - 1U) / group});
}

void FrameGraph::dispatch_indirect(const Pipeline& pipeline, Buffer arguments, std::size_t offset,
                                   Bindings bindings, const Push& push) {
  const command::ShaderCall call = bind(pipeline, bindings, push, access::compute_read);
  add_use(arguments.id, access::indirect_read);
  finish_node(command::Dispatch{.call = call, .indirect = arguments, .indirect_offset = offset});
}

void FrameGraph::begin_raster(const RasterTargets& targets) {
  open_raster_ = {.targets = targets, .first_draw = static_cast<uint>(draws_.size())};
  for (const Image color : targets.colors) {
    add_use(color.id, access::attachment);
  }
  add_use(targets.depth.id, access::attachment);
}

void FrameGraph::draw(const Pipeline& pipeline, const DrawCall& call, Bindings bindings,
                      const Push& push) {
  add_draw({bind(pipeline, bindings, push, access::raster_read), call});
}

void FrameGraph::end_raster() {
  finish_node(open_raster_);
}

void FrameGraph::repeat(command::Dispatch dispatch, const Pipeline& pipeline,
                        std::span<const Substitute> substitutes) {
  dispatch.call = rebind(dispatch.call, pipeline, substitutes, access::compute_read);
  add_use(dispatch.indirect.id, access::indirect_read);
  finish_node(dispatch);
}

void FrameGraph::repeat(command::Draw draw, const Pipeline& pipeline) {
  draw.call = rebind(draw.call, pipeline, {}, access::raster_read);
  add_draw(draw);
}

void FrameGraph::fill(Buffer buffer, uint value) {
  add_node(command::Fill{buffer, value}, {{buffer.id, access::transfer_write}});
}

void FrameGraph::fill(Image image, vec4 value) {
  add_node(command::ClearImage{image, value}, {{image.id, access::transfer_write}});
}

void FrameGraph::blit(Image source, Image target, Rect area) {
  add_node(command::Blit{source, target, area},
           {{source.id, access::transfer_read}, {target.id, access::transfer_write}});
}

void FrameGraph::make_mips(Image image) {
  add_node(command::MakeMips{image}, {{image.id, access::transfer_read | access::transfer_write}});
}

Readback FrameGraph::read_back(Image image) {
  return read_back(image.id, byte_size(resources_[image.id].image));
}

Readback FrameGraph::read_back(Buffer buffer) {
  return read_back(buffer.id, buffer.size);
}

void FrameGraph::present(Image image) {
  add_node(command::Present{image}, {{image.id, access::transfer_read}});
}

std::span<const FrameGraph::Use> FrameGraph::uses(const Node& node) const {
  return std::span(uses_).subspan(node.first_use, node.use_count);
}

std::span<const Binding> FrameGraph::bindings(const command::ShaderCall& call) const {
  return std::span(bindings_).subspan(call.first_binding, call.pipeline->layout.slots.size());
}

std::span<const command::Draw> FrameGraph::draws(const command::Raster& raster) const {
  return std::span(draws_).subspan(raster.first_draw, raster.draw_count);
}

uint FrameGraph::add_resource(Resource resource) {
  // One object must be one resource, or a write through one handle could race a read by another.
  const auto same_object = [&](const Resource& other) {
    return other.imported && other.imported_image == resource.imported_image &&
           other.imported_buffer == resource.imported_buffer;
  };
  if (resource.imported) {
    if (const auto known = std::ranges::find_if(resources_, same_object);
        known != resources_.end()) {
      return static_cast<uint>(known - resources_.begin());
    }
  }
  resources_.push_back(std::move(resource));
  return static_cast<uint>(resources_.size() - 1);
}

void FrameGraph::add_node(const command::Any& command, std::initializer_list<Use> uses) {
  nodes_.push_back(
      {pass_, command, static_cast<uint>(uses_.size()), static_cast<uint>(uses.size())});
  uses_.insert(uses_.end(), uses);
}

void FrameGraph::add_use(uint resource, Access how) {
  if (resource == no_resource) {
    return;
  }
  const auto known = std::ranges::find(pending_uses_, resource, &Use::resource);
  if (known != pending_uses_.end()) {
    known->access |= how;
  } else {
    pending_uses_.push_back({resource, how});
  }
}

void FrameGraph::add_draw(const command::Draw& draw) {
  draws_.push_back(draw);
  add_use(draw.geometry.vertices.id, access::raster_read);
  add_use(draw.geometry.indices.id, access::raster_read);
  ++open_raster_.draw_count;
}

void FrameGraph::finish_node(const command::Any& command) {
  nodes_.push_back(
      {pass_, command, static_cast<uint>(uses_.size()), static_cast<uint>(pending_uses_.size())});
  uses_.insert(uses_.end(), pending_uses_.begin(), pending_uses_.end());
  pending_uses_.clear();
}

void FrameGraph::stage(uint resource, std::span<const std::byte> bytes,
                       std::optional<Slice> slice) {
  if (bytes.empty()) {
    return;
  }
  const std::size_t offset = staged_.size();
  staged_.insert(staged_.end(), bytes.begin(), bytes.end());
  staged_.resize(align_for_copy(staged_.size()));
  add_node(command::Upload{resource, offset, bytes.size(), slice},
           {{resource, access::transfer_write}});
}

Readback FrameGraph::read_back(uint resource, std::size_t size) {
  const Readback place{readback_size_, size};
  readback_size_ += align_for_copy(size);
  add_node(command::ReadBack{resource, place}, {{resource, access::transfer_read}});
  return place;
}

command::ShaderCall FrameGraph::bind(const Pipeline& pipeline, Bindings bindings, const Push& push,
                                     Access read_access, Bindings more) {
  const command::ShaderCall call{&pipeline, static_cast<uint>(bindings_.size()), push};
  bindings_.insert(bindings_.end(), bindings);
  bindings_.insert(bindings_.end(), more);
  use_bindings(call, read_access);
  return call;
}

command::ShaderCall FrameGraph::rebind(const command::ShaderCall& call, const Pipeline& pipeline,
                                       std::span<const Substitute> substitutes,
                                       Access read_access) {
  const command::ShaderCall again{&pipeline, static_cast<uint>(bindings_.size()), call.push};
  for (std::size_t index = 0; index < call.pipeline->layout.slots.size(); ++index) {
    Binding binding = bindings_[call.first_binding + index];
    const auto substitute = std::ranges::find(
        substitutes, binding.resource, [](const Substitute& each) { return each.original.id; });
    if (substitute != substitutes.end()) {
      binding.resource = substitute->stand_in.id;
    }
    bindings_.push_back(binding);
  }
  use_bindings(again, read_access);
  return again;
}

// The call's bindings are the last that were added.
void FrameGraph::use_bindings(const command::ShaderCall& call, Access read_access) {
  const std::vector<Slot>& slots = call.pipeline->layout.slots;
  const uint first = call.first_binding;
  bindings_.resize(first + slots.size());
  for (std::size_t index = 0; index < slots.size(); ++index) {
    if (slots[index].kind == SlotKind::unused) {
      continue;
    }
    const uint resource = bindings_[first + index].resource;
    const bool wants_image = slots[index].kind == SlotKind::sampled_image ||
                             slots[index].kind == SlotKind::storage_image;
    if (resource == no_resource || resources_[resource].is_image != wants_image) {
      throw std::logic_error(std::string(pass_) + ": binding " + std::to_string(index) +
                             " is missing or of the wrong kind");
    }
    add_use(resource, access_through(slots[index], read_access));
  }
}

}  // namespace cantrip::gpu
