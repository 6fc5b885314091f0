#include "canvas.hpp"

namespace tiny {
namespace {

/// Each side of a picture's pixel is this many of the canvas's.
constexpr int supersampling = 2;

/// Blurs with an exponential, forward and back along each row and then each column.
std::vector<vec3> blurred(std::vector<vec3> image, ivec2 size, float radius) {
  const float kept = std::exp(-1.0F / radius);
  const auto sweep = [&](int first, int stride, int count) {
    for (int step = 1; step < count; ++step) {
      const int index = first + step * stride;
      image[index] = glm::mix(image[index], image[index - stride], kept);
    }
  };
  for (int y = 0; y < size.y; ++y) {
    sweep(y * size.x, 1, size.x);
    sweep((y + 1) * size.x - 1, -1, size.x);
  }
  for (int x = 0; x < size.x; ++x) {
    sweep(x, size.x, size.y);
    sweep((size.y - 1) * size.x + x, -size.x, size.y);
  }
  return image;
}

/// Bright light whitens, and nothing clips.
std::uint8_t byte_of(float light) {
  return static_cast<std::uint8_t>(
      std::lround(255.0F * srgb_from_linear(1.0F - std::exp(-1.3F * light))));
}

}  // namespace

Canvas::Canvas(const Camera& camera, uvec2 picture_size)
    : axes_(glm::mat3_cast(camera.placement.rotation)),
      size_(ivec2(picture_size) * supersampling),
      focal_length_(0.5F * static_cast<float>(size_.y) / std::tan(0.5F * camera.vertical_fov)),
      near_distance_(camera.near_distance),
      pixels_(static_cast<std::size_t>(size_.x) * size_.y) {}

vec2 Canvas::project(vec3 position) const {
  const vec2 across(glm::dot(position, axes_[0]), -glm::dot(position, axes_[1]));
  return 0.5F * vec2(size_) + across * (focal_length_ / depth_of(position));
}

Bitmap Canvas::develop() const {
  const ivec2 size = size_ / supersampling;
  std::vector<vec3> sharp(static_cast<std::size_t>(size.x) * size.y, vec3(0.0F));
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      sharp[y / supersampling * size.x + x / supersampling] +=
          pixels_[y * size_.x + x].light / static_cast<float>(supersampling * supersampling);
    }
  }
  const std::vector<vec3> halo = blurred(sharp, size, 0.005F * static_cast<float>(size.x));
  const std::vector<vec3> haze = blurred(halo, size, 0.025F * static_cast<float>(size.x));

  Bitmap picture{.size = size};
  for (std::size_t index = 0; index < sharp.size(); ++index) {
    const vec3 light = 0.8F * sharp[index] + 0.1F * halo[index] + 0.1F * haze[index];
    picture.pixels.emplace_back(byte_of(light.r), byte_of(light.g), byte_of(light.b), 255);
  }
  return picture;
}

}  // namespace tiny
