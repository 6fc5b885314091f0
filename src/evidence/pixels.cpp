// The dichromacies are those of Machado, Oliveira and Fernandes, "A Physiologically-based Model for
// Simulation of Color Vision Deficiency" (2009), at a severity of 1.
#include "evidence/pixels.hpp"

#include <functional>

#include <stb_image_write.h>

#include "core/color.hpp"

namespace cantrip {
namespace {

vec3 light_of(Rgba8 pixel) {
  static const std::array<float, 256> table = [] {
    std::array<float, 256> made{};
    for (std::size_t level = 0; level < made.size(); ++level) {
      made[level] = linear_from_srgb(static_cast<float>(level) / 255.0F);
    }
    return made;
  }();
  return {table[pixel.r], table[pixel.g], table[pixel.b]};
}

/// From the first pixel of a region to one past its last.
std::pair<uvec2, uvec2> pixels_of_region(uvec2 picture, dvec2 corner, dvec2 size) {
  constexpr double rounding = 1e-6;
  const uvec2 first = glm::min(uvec2(corner * dvec2(picture) + rounding), picture - 1U);
  const uvec2 last(glm::ceil((corner + size) * dvec2(picture) - rounding));
  return {first, glm::clamp(last, first + 1U, picture)};
}

/// Each row gives one channel, in linear light.
std::array<vec3, 3> rows_for(Vision vision) {
  switch (vision) {
    case Vision::protanopia:
      return {{{0.152286F, 1.052583F, -0.204868F},
               {0.114503F, 0.786281F, 0.099216F},
               {-0.003882F, -0.048116F, 1.051998F}}};
    case Vision::deuteranopia:
      return {{{0.367322F, 0.860646F, -0.227968F},
               {0.280085F, 0.672501F, 0.047413F},
               {-0.011820F, 0.042940F, 0.968881F}}};
    case Vision::tritanopia:
      return {{{1.255528F, -0.076749F, -0.178779F},
               {-0.078411F, 0.930809F, 0.147602F},
               {0.004733F, 0.691367F, 0.303900F}}};
    case Vision::greyscale:
      break;
  }
  const vec3 weights(luminance({1, 0, 0}), luminance({0, 1, 0}), luminance({0, 0, 1}));
  return {weights, weights, weights};
}

}  // namespace

int change_between(Rgba8 one, Rgba8 other) {
  return std::max(
      {std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
}

double changed_share(const Bitmap& picture, const Bitmap& backdrop, int least, dvec2 corner,
                     dvec2 size) {
  const auto [first, last] = pixels_of_region(picture.size, corner, size);
  double changed = 0.0;
  for (uint y = first.y; y < last.y; ++y) {
    for (uint x = first.x; x < last.x; ++x) {
      changed += change_between(picture.at(x, y), backdrop.at(x, y)) >= least ? 1.0 : 0.0;
    }
  }
  return changed / ((last.x - first.x) * (last.y - first.y));
}

double mean_change(const Bitmap& picture, const Bitmap& backdrop) {
  double sum = 0.0;
  for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
    sum += change_between(picture.pixels[index], backdrop.pixels[index]);
  }
  return sum / static_cast<double>(picture.pixels.size());
}

double contrast_ratio(Rgba8 one, Rgba8 other) {
  constexpr double flare = 0.05;
  const double ratio = (luminance(light_of(one)) + flare) / (luminance(light_of(other)) + flare);
  return std::max(ratio, 1.0 / ratio);
}

double figure_contrast(const Bitmap& picture, const Bitmap& backdrop) {
  std::vector<double> ratios;
  uvec2 low = picture.size;
  uvec2 high(0);
  for (uint y = 0; y < picture.size.y; ++y) {
    for (uint x = 0; x < picture.size.x; ++x) {
      if (change_between(picture.at(x, y), backdrop.at(x, y)) >= visible_change) {
        ratios.push_back(contrast_ratio(picture.at(x, y), backdrop.at(x, y)));
        low = glm::min(low, uvec2(x, y));
        high = glm::max(high, uvec2(x, y));
      }
    }
  }
  if (ratios.empty()) {
    return 1.0;
  }
  std::ranges::sort(ratios, std::greater<>());
  const std::size_t last_of_line = std::max(high.x - low.x, high.y - low.y);
  return ratios[std::min(last_of_line, ratios.size() - 1)];
}

Bitmap as_seen_with(Vision vision, Bitmap picture) {
  const std::array<vec3, 3> rows = rows_for(vision);
  for (Rgba8& pixel : picture.pixels) {
    const vec3 light = light_of(pixel);
    for (int channel = 0; channel < 3; ++channel) {
      const float seen = srgb_from_linear(saturate(glm::dot(rows.at(channel), light)));
      pixel[channel] = static_cast<std::uint8_t>(std::lround(seen * 255.0F));
    }
  }
  return picture;
}

void outline_region(Bitmap& picture, dvec2 corner, dvec2 size) {
  const auto [first, last] = pixels_of_region(picture.size, corner, size);
  const uint width = 1 + picture.size.x / 480;
  for (uint y = first.y; y < last.y; ++y) {
    for (uint x = first.x; x < last.x; ++x) {
      if (std::min({x - first.x, y - first.y, last.x - 1 - x, last.y - 1 - y}) < width) {
        const bool is_dash = (x + y) / (4 * width) % 2 == 0;
        picture.at(x, y) = is_dash ? Rgba8(255, 255, 255, 255) : Rgba8(0, 0, 0, 255);
      }
    }
  }
}

std::string jpeg_of(const Bitmap& picture, int quality) {
  std::string bytes;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  const ivec2 size = picture.size;
  stbi_write_jpg_to_func(append, &bytes, size.x, size.y, 4, picture.pixels.data(), quality);
  return bytes;
}

}  // namespace cantrip
