#pragma once

#include <cstddef>
#include <memory>

#include "core/math.hpp"

namespace cantrip::gpu {

enum class Format {
  none,
  r8_unorm,
  rg8_unorm,
  rgba8_unorm,
  rgba8_srgb,
  bgra8_unorm,
  bgra8_srgb,
  rgb10a2_unorm,
  rg11b10_float,
  r16_float,
  rg16_float,
  rgba16_float,
  rgba16_uint,
  r32_float,
  rg32_float,
  rgb32_float,
  rgba32_float,
  r32_uint,
  rg32_uint,
  rgba32_uint,
  depth16,
  depth24,
  depth32,
  depth24_stencil8,
  depth32_stencil8,
};

inline constexpr Format last_format = Format::depth32_stencil8;

constexpr bool is_depth(Format format) {
  return format >= Format::depth16;
}

constexpr bool has_stencil(Format format) {
  return format >= Format::depth24_stencil8;
}

/// Not counting a stencil.
uint bytes_per_texel(Format format);

enum class ImageKind { flat, array, volume };

struct ImageDesc {
  uvec2 size{1};
  Format format = Format::rgba16_float;
  ImageKind kind = ImageKind::flat;
  uint layers = 1;  ///< Of an array, or the depth of a volume.
  uint mips = 1;

  bool operator==(const ImageDesc&) const = default;
};

/// The length of a mip chain that ends at one texel.
uint full_mip_count(uvec2 size);

uvec2 mip_size(uvec2 size, uint mip);

/// The bytes of the first mip, over all layers.
std::size_t byte_size(const ImageDesc& desc);

struct ImageObject;
struct BufferObject;

/// An image that outlives frames. Copies share it.
struct Texture {
  ImageDesc desc;
  std::shared_ptr<ImageObject> object;
};

/// A buffer that outlives frames. Copies share it.
struct StaticBuffer {
  std::size_t size = 0;
  std::shared_ptr<BufferObject> object;
};

}  // namespace cantrip::gpu
