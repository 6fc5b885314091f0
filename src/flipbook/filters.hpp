// Filters for images whose pixels are floats or vectors of them. Edges are repeated.
#pragma once

#include <algorithm>

#include "assets/image.hpp"

namespace cantrip {

/// The image whose pixel at (x, y) is `make(x, y)`.
template <typename Make>
auto image_of(uvec2 size, Make make) {
  ImageOf<decltype(make(0U, 0U))> image{.size = size};
  image.pixels.reserve(std::size_t{size.x} * size.y);
  for (uint y = 0; y < size.y; ++y) {
    for (uint x = 0; x < size.x; ++x) {
      image.pixels.push_back(make(x, y));
    }
  }
  return image;
}

template <typename Pixel, typename Change>
auto each_pixel(const ImageOf<Pixel>& image, Change change) {
  return image_of(image.size, [&](uint x, uint y) { return change(image.at(x, y)); });
}

template <typename Pixel>
const Pixel& nearest_pixel(const ImageOf<Pixel>& image, int x, int y) {
  return image.at(std::clamp(x, 0, static_cast<int>(image.size.x) - 1),
                  std::clamp(y, 0, static_cast<int>(image.size.y) - 1));
}

/// Pixels lie at whole coordinates.
template <typename Pixel>
Pixel bilinear(const ImageOf<Pixel>& image, vec2 place) {
  const ivec2 low(glm::floor(place));
  const vec2 past = place - vec2(low);
  const auto along_row = [&](int y) {
    return glm::mix(nearest_pixel(image, low.x, y), nearest_pixel(image, low.x + 1, y), past.x);
  };
  return glm::mix(along_row(low.y), along_row(low.y + 1), past.y);
}

/// The gain for each pixel to the right, and down.
inline vec2 slope_at(const ImageOf<float>& image, ivec2 at) {
  return 0.5F * vec2(nearest_pixel(image, at.x + 1, at.y) - nearest_pixel(image, at.x - 1, at.y),
                     nearest_pixel(image, at.x, at.y + 1) - nearest_pixel(image, at.x, at.y - 1));
}

/// The binomial filter 1 4 6 4 1 both ways, with its taps `stride` pixels apart.
template <typename Pixel>
ImageOf<Pixel> blurred(const ImageOf<Pixel>& image, int stride = 1) {
  const auto along = [](const ImageOf<Pixel>& source, ivec2 step) {
    return image_of(source.size, [&](uint x, uint y) {
      const auto tap = [&](int count) {
        const ivec2 place = ivec2(x, y) + step * count;
        return nearest_pixel(source, place.x, place.y);
      };
      return (tap(-2) + tap(2) + 4.0F * (tap(-1) + tap(1)) + 6.0F * tap(0)) / 16.0F;
    });
  };
  return along(along(image, {stride, 0}), {0, stride});
}

/// The next level of a pyramid. Its pixel (x, y) lies at (2x, 2y).
template <typename Pixel>
ImageOf<Pixel> halved(const ImageOf<Pixel>& image) {
  const ImageOf<Pixel> smooth = blurred(image);
  return image_of((image.size + 1U) / 2U, [&](uint x, uint y) { return smooth.at(2 * x, 2 * y); });
}

/// The way back, to the level of this size.
template <typename Pixel>
ImageOf<Pixel> doubled(const ImageOf<Pixel>& image, uvec2 size) {
  return image_of(size, [&](uint x, uint y) { return bilinear(image, 0.5F * vec2(x, y)); });
}

}  // namespace cantrip
