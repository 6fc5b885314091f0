#pragma once

#include <algorithm>

#include "flash/analyser.hpp"

namespace cantrip::test {

inline constexpr Rgba8 black{0, 0, 0, 255};
inline constexpr Rgba8 white{255, 255, 255, 255};
inline constexpr Rgba8 pure_red{255, 0, 0, 255};

inline Rgba8 grey(int code) {
  return {code, code, code, 255};
}

/// Copies in doubling runs, which is quick even without optimisation.
inline Bitmap plain_picture(uvec2 size, Rgba8 color) {
  const std::size_t count = std::size_t{size.x} * size.y;
  Bitmap picture{.size = size, .pixels = {color}};
  while (picture.pixels.size() < count) {
    const std::vector<Rgba8> so_far = picture.pixels;
    picture.pixels.insert(picture.pixels.end(), so_far.begin(), so_far.end());
  }
  picture.pixels.resize(count);
  return picture;
}

inline void paint(Bitmap& picture, FlashRegion region, Rgba8 color) {
  for (uint y = 0; y < region.size.y; ++y) {
    std::fill_n(&picture.at(region.corner.x, region.corner.y + y), region.size.x, color);
  }
}

inline bool fails_as(const FlashReport& report, FlashKind kind) {
  return std::ranges::count(report.failures, kind, &FlashFailure::kind) > 0;
}

}  // namespace cantrip::test
