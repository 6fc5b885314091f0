#pragma once

#include <cstdint>
#include <vector>

#include "core/identity.hpp"
#include "core/math.hpp"

namespace cantrip {

/// Four channels with straight alpha, in rows from the top.
template <typename Pixel>
struct ImageOf {
  uvec2 size{0};
  std::vector<Pixel> pixels;
  Identity identity;

  bool empty() const { return pixels.empty(); }
  Pixel& at(uint x, uint y) { return pixels[std::size_t{y} * size.x + x]; }
  const Pixel& at(uint x, uint y) const { return pixels[std::size_t{y} * size.x + x]; }
};

using Rgba8 = glm::vec<4, std::uint8_t>;

/// Eight bits a channel. Whoever uses it knows whether it holds sRGB colour or linear data.
using Bitmap = ImageOf<Rgba8>;

/// Linear light.
using HdrImage = ImageOf<vec4>;

}  // namespace cantrip
