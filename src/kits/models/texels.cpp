#include "kits/models/texels.hpp"

#include <array>
#include <numeric>

#include "core/color.hpp"

namespace cantrip::models {
namespace {

constexpr uint half_byte = 128;

/// How many of four filtered samples between each four texels have each value.
std::array<uint, 256> filtered_histogram(const Bitmap& image, int channel, TexelSquare square) {
  std::array<uint, 256> counts{};
  const uvec2 last = square.first + square.side - 1U;
  for (uint y = square.first.y; y <= last.y; ++y) {
    for (uint x = square.first.x; x <= last.x; ++x) {
      const uvec2 next = glm::min(uvec2(x, y) + 1U, last);
      const uint a = image.at(x, y)[channel];
      const uint b = image.at(next.x, y)[channel];
      const uint c = image.at(x, next.y)[channel];
      const uint d = image.at(next.x, next.y)[channel];
      ++counts[(9 * a + 3 * (b + c) + d) / 16];
      ++counts[(9 * b + 3 * (a + d) + c) / 16];
      ++counts[(9 * c + 3 * (a + d) + b) / 16];
      ++counts[(9 * d + 3 * (b + c) + a) / 16];
    }
  }
  return counts;
}

float sample_count(TexelSquare square) {
  return 4.0F * static_cast<float>(square.side * square.side);
}

}  // namespace

float coverage_of(const Bitmap& image, int channel, TexelSquare square) {
  const std::array<uint, 256> counts = filtered_histogram(image, channel, square);
  return static_cast<float>(std::accumulate(counts.begin() + half_byte, counts.end(), 0U)) /
         sample_count(square);
}

void keep_coverage(Bitmap& image, int channel, TexelSquare square, float coverage) {
  const std::array<uint, 256> counts = filtered_histogram(image, channel, square);
  float missing = coverage * sample_count(square);
  uint threshold = 255;
  for (; threshold > 1 && missing > static_cast<float>(counts[threshold]); --threshold) {
    missing -= static_cast<float>(counts[threshold]);
  }
  const float scale = static_cast<float>(half_byte) / static_cast<float>(std::min(threshold, 254U));
  for (uint y = 0; y < square.side; ++y) {
    for (uint x = 0; x < square.side; ++x) {
      std::uint8_t& byte = image.at(square.first.x + x, square.first.y + y)[channel];
      const auto value = static_cast<float>(byte);
      byte = static_cast<std::uint8_t>(std::min(value * scale + 0.5F, 255.0F));
    }
  }
}

std::vector<uvec2> nearest_covered(const Bitmap& image, int channel, TexelSquare square) {
  const auto side = static_cast<int>(square.side);
  constexpr ivec2 nowhere{-16384};
  std::vector<ivec2> seeds(square.side * square.side);
  for (int index = 0; index < side * side; ++index) {
    const ivec2 at{index % side, index / side};
    seeds[index] =
        image.at(square.first.x + at.x, square.first.y + at.y)[channel] > 0 ? at : nowhere;
  }
  // Two sweeps hand each seed on to its neighbours (Danielsson, "Euclidean Distance Mapping",
  // 1980).
  for (const int way : {1, -1}) {
    for (int step = 0; step < side * side; ++step) {
      const int index = way > 0 ? step : side * side - 1 - step;
      const ivec2 at{index % side, index / side};
      const auto range_to = [&](ivec2 seed) {
        const ivec2 offset = seed - at;
        return offset.x * offset.x + offset.y * offset.y;
      };
      for (const ivec2 back : {ivec2(1, 0), ivec2(-1, 1), ivec2(0, 1), ivec2(1, 1)}) {
        const ivec2 other = glm::clamp(at - way * back, 0, side - 1);
        const ivec2 seed = seeds[other.y * side + other.x];
        seeds[index] = range_to(seed) < range_to(seeds[index]) ? seed : seeds[index];
      }
    }
  }
  std::vector<uvec2> sources(seeds.size());
  for (int index = 0; index < side * side; ++index) {
    const ivec2 own{index % side, index / side};
    sources[index] = square.first + uvec2(seeds[index] == nowhere ? own : seeds[index]);
  }
  return sources;
}

vec3 linear_of(Rgba8 texel) {
  static const std::array<float, 256> table = [] {
    std::array<float, 256> values{};
    for (uint byte = 0; byte < values.size(); ++byte) {
      values[byte] = linear_from_srgb(static_cast<float>(byte) / 255.0F);
    }
    return values;
  }();
  return {table[texel.r], table[texel.g], table[texel.b]};
}

Rgba8 srgb_texel(vec3 linear, float alpha) {
  // The table is by square root, so that it is fine enough near black.
  constexpr uint steps = 2047;
  static const std::array<float, steps + 1> table = [] {
    std::array<float, steps + 1> values{};
    for (uint step = 0; step <= steps; ++step) {
      const float root = static_cast<float>(step) / steps;
      values[step] = srgb_from_linear(root * root);
    }
    return values;
  }();
  const uvec3 at = glm::sqrt(glm::clamp(linear, 0.0F, 1.0F)) * static_cast<float>(steps) + 0.5F;
  return plain_texel({table[at.r], table[at.g], table[at.b], alpha});
}

Rgba8 plain_texel(vec4 shares) {
  return glm::clamp(shares, 0.0F, 1.0F) * 255.0F + 0.5F;
}

}  // namespace cantrip::models
