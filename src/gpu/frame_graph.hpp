#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "gpu/commands.hpp"

namespace cantrip::gpu {

/// The ways in which a command can touch a resource. A set of them is an `Access`.
namespace access {
inline constexpr uint compute_read = 1U << 0U;  ///< Sampled, uniform or texel reads.
inline constexpr uint raster_read = 1U << 1U;   ///< Those, and vertices and indices.
inline constexpr uint storage_read = 1U << 2U;
inline constexpr uint storage_write = 1U << 3U;
inline constexpr uint attachment = 1U << 4U;
inline constexpr uint transfer_read = 1U << 5U;
inline constexpr uint transfer_write = 1U << 6U;
inline constexpr uint indirect_read = 1U << 7U;
inline constexpr uint any_write = storage_write | attachment | transfer_write;
}  // namespace access
using Access = uint;

/// One frame's GPU work, recorded as plain data, with no GPU in sight. Device::submit runs it.
///
/// Record commands in the order that they should seem to run. What each reads and writes comes
/// from its shader's declarations, and from that come the barriers, the reuse of memory, and the
/// dropping of work that nothing needs (gpu/plan.hpp). Work is needed if it leads to a readback,
/// to the window, or to an imported resource.
///
/// A new image or buffer holds anything until it is written. Recording allocates nothing once the
/// graph has held a frame as large.
class FrameGraph {
 public:
  using Bindings = std::initializer_list<Binding>;

  struct Resource {
    bool is_image = false;
    ImageDesc image;
    std::size_t size = 0;
    std::shared_ptr<ImageObject> imported_image;
    std::shared_ptr<BufferObject> imported_buffer;
    bool imported = false;
  };

  struct Use {
    uint resource = no_resource;
    Access access = 0;
  };

  struct Node {
    std::string_view pass;
    command::Any command;
    uint first_use = 0;
    uint use_count = 0;
  };

  struct Substitute {
    Image original;
    Image stand_in;
  };

  void clear();

  /// Names the commands that follow, for timing. The text must outlive the device: use a literal.
  void pass(std::string_view name) { pass_ = name; }

  Image image(const ImageDesc& desc);
  Image image(uvec2 size, Format format) { return image({.size = size, .format = format}); }
  Buffer buffer(std::size_t size);
  Image import(const Texture& texture);
  Buffer import(const StaticBuffer& buffer);

  /// A buffer that holds a copy of these values. It may be called in the middle of a raster pass.
  Buffer upload_bytes(std::span<const std::byte> bytes);

  template <typename Value>
  Buffer upload(std::span<const Value> values) {
    return upload_bytes(std::as_bytes(values));
  }

  template <typename Value>
  Buffer upload_value(const Value& value) {
    return upload<Value>({&value, 1});
  }

  /// Fills the first mip of an image, or all of a buffer.
  void write(Image target, std::span<const std::byte> texels) { stage(target.id, texels); }
  void write(Buffer target, std::span<const std::byte> bytes) { stage(target.id, bytes); }

  void write(Image target, Slice slice, std::span<const std::byte> texels) {
    stage(target.id, texels, slice);
  }

  /// Runs at least `threads` invocations, in whole groups. Bindings go by binding number.
  void dispatch(const Pipeline& pipeline, uvec3 threads, Bindings bindings, const Push& push = {});
  void dispatch(const Pipeline& pipeline, uvec2 threads, Bindings bindings, const Push& push = {});
  void dispatch(const Pipeline& pipeline, uint threads, Bindings bindings, const Push& push = {});

  /// The same with the bindings of a stage, and then those that follow them.
  void dispatch(const Pipeline& pipeline, uvec2 threads, Bindings first, Bindings more,
                const Push& push);

  /// The three group counts are read from `arguments`, at `offset` bytes.
  void dispatch_indirect(const Pipeline& pipeline, Buffer arguments, std::size_t offset,
                         Bindings bindings, const Push& push = {});

  void begin_raster(const RasterTargets& targets);
  void draw(const Pipeline& pipeline, const DrawCall& call, Bindings bindings,
            const Push& push = {});
  void end_raster();

  /// Records an earlier command of this graph again, with a pipeline that takes the same bindings
  /// or fewer. A draw goes into the raster pass that is open.
  void repeat(command::Dispatch dispatch, const Pipeline& pipeline,
              std::span<const Substitute> substitutes);
  void repeat(command::Draw draw, const Pipeline& pipeline);

  void fill(Buffer buffer, uint value);
  void fill(Image image, vec4 value);

  /// Scales all of `source` into `area` of `target`, with a bilinear filter.
  void blit(Image source, Image target, Rect area);

  /// Derives every later mip from the first.
  void make_mips(Image image);

  Readback read_back(Image image);
  Readback read_back(Buffer buffer);

  /// Shows an image in the device's window, whose swapchain follows the image's size.
  void present(Image image);

  std::span<const Resource> resources() const { return resources_; }
  std::span<const Node> nodes() const { return nodes_; }
  std::span<const Use> uses(const Node& node) const;
  std::span<const Binding> bindings(const command::ShaderCall& call) const;
  std::span<const command::Draw> draws(const command::Raster& raster) const;
  std::span<const std::byte> staged_bytes() const { return staged_; }
  std::size_t readback_size() const { return readback_size_; }

 private:
  uint add_resource(Resource resource);
  void add_node(const command::Any& command, std::initializer_list<Use> uses);
  void add_use(uint resource, Access how);
  void finish_node(const command::Any& command);
  void stage(uint resource, std::span<const std::byte> bytes, std::optional<Slice> slice = {});
  Readback read_back(uint resource, std::size_t size);
  command::ShaderCall bind(const Pipeline& pipeline, Bindings bindings, const Push& push,
                           Access read_access, Bindings more = {});
  command::ShaderCall rebind(const command::ShaderCall& call, const Pipeline& pipeline,
                             std::span<const Substitute> substitutes, Access read_access);
  void use_bindings(const command::ShaderCall& call, Access read_access);
  void add_draw(const command::Draw& draw);

  std::string_view pass_;
  std::vector<Resource> resources_;
  std::vector<Node> nodes_;
  std::vector<Use> uses_;
  std::vector<Use> pending_uses_;
  std::vector<Binding> bindings_;
  std::vector<command::Draw> draws_;
  std::vector<std::byte> staged_;
  std::size_t readback_size_ = 0;
  command::Raster open_raster_;
};

}  // namespace cantrip::gpu
