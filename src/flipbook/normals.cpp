#include "flipbook/normals.hpp"

#include "flipbook/filters.hpp"

namespace cantrip {
namespace {

/// How high a lump stands, for its width.
constexpr float puffiness = 1.3F;

/// Adds up the density blurred at each scale, times that scale, so that a wide lump is a high one.
ImageOf<float> relief_of(ImageOf<float> density) {
  ImageOf<float> heights = each_pixel(density, [](float /*level*/) { return 0.0F; });
  const auto widest = static_cast<int>(std::max(std::min(density.size.x, density.size.y) / 16, 1U));
  for (int stride = 1; stride <= widest; stride *= 2) {
    density = blurred(density, stride);
    for (std::size_t index = 0; index < heights.pixels.size(); ++index) {
      heights.pixels[index] += puffiness * static_cast<float>(stride) * density.pixels[index];
    }
  }
  return heights;
}

}  // namespace

ImageOf<vec3> sheet_normals(const HdrImage& picture, const ImageOf<vec3>& surfaces) {
  // Light counts beside alpha, or a flame and the inside of a thick cloud would be flat.
  const ImageOf<float> heights = relief_of(each_pixel(picture, [](vec4 pixel) {
    return 0.6F * (pixel.a + std::max({pixel.r, pixel.g, pixel.b}));
  }));
  return image_of(picture.size, [&](uint x, uint y) {
    const vec2 slope = slope_at(heights, {x, y});
    const vec3 soft = glm::normalize(vec3(-slope.x, slope.y, 1.0F));
    const vec3 surface = surfaces.at(x, y);
    const vec2 leaning = vec2(surface) + (1.0F - surface.z) * vec2(soft);
    return glm::normalize(vec3(leaning, std::sqrt(saturate(1.0F - glm::dot(leaning, leaning)))));
  });
}

}  // namespace cantrip
