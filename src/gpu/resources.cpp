#include "gpu/resources.hpp"

#include <bit>

namespace cantrip::gpu {

uint bytes_per_texel(Format format) {
  switch (format) {
    case Format::none:
      return 0;
    case Format::r8_unorm:
      return 1;
    case Format::depth16:
    case Format::rg8_unorm:
    case Format::r16_float:
      return 2;
    case Format::rgba8_unorm:
    case Format::rgba8_srgb:
    case Format::bgra8_unorm:
    case Format::bgra8_srgb:
    case Format::rgb10a2_unorm:
    case Format::rg11b10_float:
    case Format::rg16_float:
    case Format::r32_float:
    case Format::r32_uint:
    case Format::depth24:
    case Format::depth32:
    case Format::depth24_stencil8:
    case Format::depth32_stencil8:
      return 4;
    case Format::rgba16_float:
    case Format::rgba16_uint:
    case Format::rg32_float:
    case Format::rg32_uint:
      return 8;
    case Format::rgb32_float:
      return 12;
    case Format::rgba32_float:
    case Format::rgba32_uint:
      break;
  }
  return 16;
}

uint full_mip_count(uvec2 size) {
  return std::bit_width(std::max(size.x, size.y));
}

uvec2 mip_size(uvec2 size, uint mip) {
  return glm::max(size >> mip, 1U);
}

std::size_t byte_size(const ImageDesc& desc) {
  return std::size_t{desc.size.x} * desc.size.y * desc.layers * bytes_per_texel(desc.format);
}

}  // namespace cantrip::gpu
