#pragma once

#include <vector>

#include "core/files.hpp"
#include "core/math.hpp"

namespace cantrip {

/// One number for each pixel, in rows from the top.
struct HeightImage {
  uvec2 size{0};
  std::vector<float> samples;

  float at(uint x, uint y) const { return samples[std::size_t{y} * size.x + x]; }
};

/// Reads the grey or the red of a PNG, at its full depth and from 0 to 1; the only or the red
/// channel of an EXR; or a .r32, which is a square of little-endian floats. Every sample is finite.
/// One with a side longer than `max_side` is bad input, and is not decoded.
HeightImage read_height_image(const Path& path, std::size_t max_side);

}  // namespace cantrip
