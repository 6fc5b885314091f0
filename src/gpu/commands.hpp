#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <variant>

#include "gpu/pipeline.hpp"
#include "gpu/resources.hpp"

// The handles and the commands of a frame graph. All are plain values.
namespace cantrip::gpu {

inline constexpr uint no_resource = ~0U;
inline constexpr std::size_t max_color_targets = 4;
inline constexpr std::size_t max_push_bytes = 128;

/// An image of the current frame.
struct Image {
  uint id = no_resource;
  uvec2 size{0};

  explicit operator bool() const { return id != no_resource; }
};

/// A buffer of the current frame.
struct Buffer {
  uint id = no_resource;
  std::size_t size = 0;

  explicit operator bool() const { return id != no_resource; }
};

/// Bytes that come back to the CPU. Device::result has them once the frame has finished.
struct Readback {
  std::size_t offset = 0;
  std::size_t size = 0;
};

enum class Sampler {
  linear_clamp,
  nearest_clamp,  ///< For texelFetch, depth and integer formats.
  linear_repeat,
  mipmapped_clamp,
  mipmapped_repeat,
  anisotropic_repeat,
  shadow,  ///< Filtered comparison: 1 where the reference is at least as near as the texel.
};

/// What goes in one slot of a shader. The shader's declaration decides how it is used.
struct Binding {
  uint resource = no_resource;
  Sampler sampler = Sampler::linear_clamp;
  Format texel_format = Format::rgba32_float;
  uint mip = 0;  ///< Of a storage image.

  Binding() = default;
  Binding(Image image, Sampler filter = Sampler::linear_clamp)
      : resource(image.id), sampler(filter) {}
  Binding(Buffer buffer, Format texels = Format::rgba32_float)
      : resource(buffer.id), texel_format(texels) {}
};

inline Binding nearest(Image image) {
  return {image, Sampler::nearest_clamp};
}

inline Binding mip_of(Image image, uint mip) {
  Binding binding(image);
  binding.mip = mip;
  return binding;
}

/// Push constants: a copy of any plain struct.
struct Push {
  std::array<std::byte, max_push_bytes> bytes{};
  uint size = 0;

  Push() = default;

  template <typename Value>
    requires std::is_trivially_copyable_v<Value> && (sizeof(Value) <= max_push_bytes)
  Push(const Value& value) : size(sizeof(Value)) {
    std::ranges::copy(std::as_bytes(std::span(&value, 1)), bytes.begin());
  }
};

struct Rect {
  ivec2 origin{0};
  uvec2 size{0};

  bool operator==(const Rect&) const = default;
};

/// One mip of one layer of an image.
struct Slice {
  uint layer = 0;
  uint mip = 0;
};

struct RasterTargets {
  std::array<Image, max_color_targets> colors{};
  Image depth;
  bool clear = true;  ///< To zero, which for depth is infinitely far. Otherwise draws on top.
  bool discard_colors = false;  ///< Leaves them holding anything, where depth tells what was drawn.
};

/// A triangle list. Clip space is Vulkan's, with +Y down the picture.
struct DrawCall {
  uint count = 0;  ///< Of indices if there is an index buffer, or else of vertices.
  uint instances = 1;
  uint first = 0;
  int vertex_offset = 0;
  uint first_instance = 0;
  Buffer vertices;
  Buffer indices;
  bool short_indices = false;  ///< 16 bits each, not 32.
  Cull cull = Cull::none;      ///< The front is counter-clockwise in the picture.
  std::optional<Rect> scissor;
};

namespace command {

struct ShaderCall {
  const Pipeline* pipeline = nullptr;
  uint first_binding = 0;
  Push push;
};

struct Dispatch {
  ShaderCall call;
  uvec3 groups{1};
  Buffer indirect;
  std::size_t indirect_offset = 0;
};

struct Draw {
  ShaderCall call;
  DrawCall geometry;
};

struct Raster {
  RasterTargets targets;
  uint first_draw = 0;
  uint draw_count = 0;
};

struct Upload {
  uint resource = no_resource;
  std::size_t offset = 0;
  std::size_t size = 0;
  std::optional<Slice> slice;  ///< Without it, an image's first mip in all layers.
};

struct Fill {
  Buffer buffer;
  uint value = 0;
};

struct ClearImage {
  Image image;
  vec4 value{0.0F};
};

struct Blit {
  Image source;
  Image target;
  Rect area;
};

struct MakeMips {
  Image image;
};

struct ReadBack {
  uint resource = no_resource;
  Readback place;
};

struct Present {
  Image image;
};

using Any =
    std::variant<Dispatch, Raster, Upload, Fill, ClearImage, Blit, MakeMips, ReadBack, Present>;

}  // namespace command
}  // namespace cantrip::gpu
