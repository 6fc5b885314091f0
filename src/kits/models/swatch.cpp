#include "kits/models/swatch.hpp"

#include <bit>

#include "kits/models/texels.hpp"

namespace cantrip::models {
namespace {

constexpr int alpha_channel = 3;

/// The mean of four texels. What is cut out has no say in a colour.
Rgba8 mean_of(const std::array<Rgba8, 4>& texels, SwatchKind kind) {
  vec4 plain{0.0F};
  vec4 weighted{0.0F};
  for (const Rgba8 texel : texels) {
    const float weight = kind == SwatchKind::cut_out ? static_cast<float>(texel.a) + 0.01F : 1.0F;
    plain += vec4(texel) / (4.0F * 255.0F);
    weighted += vec4(linear_of(texel), 1.0F) * weight;
  }
  return kind == SwatchKind::relief ? plain_texel(plain)
                                    : srgb_texel(vec3(weighted) / weighted.a, plain.a);
}

Bitmap halved(const Bitmap& image, SwatchKind kind) {
  const uvec2 size = image.size / 2U;
  Bitmap half{.size = size, .pixels = std::vector<Rgba8>(std::size_t{size.x} * size.y)};
  for (uint y = 0; y < size.y; ++y) {
    for (uint x = 0; x < size.x; ++x) {
      half.at(x, y) = mean_of({image.at(2 * x, 2 * y), image.at(2 * x + 1, 2 * y),
                               image.at(2 * x, 2 * y + 1), image.at(2 * x + 1, 2 * y + 1)},
                              kind);
    }
  }
  return half;
}

/// Gives what is cut out the nearest colour, so that filtering brings in no other.
void spread_colors(Bitmap& image) {
  const std::vector<uvec2> sources = nearest_covered(image, alpha_channel, {.side = image.size.x});
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Rgba8 source = image.at(sources[index].x, sources[index].y);
    image.pixels[index] = {source.r, source.g, source.b, image.pixels[index].a};
  }
}

/// As the sampler sees it, which blends each edge with the opposite one.
float repeating_coverage(const Bitmap& mip) {
  constexpr uint side = 32;
  float solid = 0.0F;
  for (uint index = 0; index < side * side; ++index) {
    const vec2 uv = (vec2(uvec2(index % side, index / side)) + 0.5F) / vec2(side);
    solid += sample_repeating(mip, uv).a >= 0.5F ? 1.0F : 0.0F;
  }
  return solid / (side * side);
}

/// In a mip of a few texels most samples reach round its edges, which keep_coverage does not allow
/// for. A far crown is drawn with such mips, and would be bare.
void fill_last_mips(std::span<Bitmap> mips, float coverage) {
  constexpr std::size_t last_mips = 4;
  for (Bitmap& mip : mips.last(std::min(mips.size(), last_mips))) {
    while (repeating_coverage(mip) < coverage) {
      for (Rgba8& texel : mip.pixels) {
        texel.a = static_cast<std::uint8_t>(std::min(texel.a + 1, 255));
      }
    }
  }
}

}  // namespace

vec4 sample_repeating(const Bitmap& image, vec2 uv) {
  const vec2 place = glm::fract(uv) * vec2(image.size) + vec2(image.size) - 0.5F;
  const uvec2 whole = place;
  const vec2 share = place - vec2(whole);
  const uvec2 low = whole % image.size;
  const uvec2 high = (whole + 1U) % image.size;
  const auto row = [&](uint y) {
    return glm::mix(vec4(image.at(low.x, y)), vec4(image.at(high.x, y)), share.x);
  };
  return glm::mix(row(low.y), row(high.y), share.y) / 255.0F;
}

Bitmap resampled(const Bitmap& image, uint side) {
  Bitmap square{.size = uvec2(side), .pixels = std::vector<Rgba8>(std::size_t{side} * side)};
  for (uint y = 0; y < side; ++y) {
    for (uint x = 0; x < side; ++x) {
      square.at(x, y) =
          plain_texel(sample_repeating(image, (vec2(x, y) + 0.5F) / static_cast<float>(side)));
    }
  }
  return square;
}

std::shared_ptr<const Swatch> make_swatch(Bitmap image, SwatchKind kind) {
  while (std::min(image.size.x, image.size.y) >= 2 * largest_swatch) {
    image = halved(image, kind);
  }
  const uint side = std::min(std::bit_ceil(std::max(image.size.x, image.size.y)), largest_swatch);
  auto swatch = std::make_shared<Swatch>();
  std::vector<Bitmap>& mips = swatch->mips;
  mips.push_back(image.size == uvec2(side) ? std::move(image) : resampled(image, side));
  if (kind == SwatchKind::cut_out) {
    spread_colors(mips.front());
  }
  while (mips.back().size.x > 1) {
    mips.push_back(halved(mips.back(), kind));
  }
  if (kind == SwatchKind::cut_out) {
    const float coverage = coverage_of(mips.front(), alpha_channel, {.side = side});
    for (Bitmap& mip : std::span(mips).subspan(1)) {
      keep_coverage(mip, alpha_channel, {.side = mip.size.x}, coverage);
    }
    fill_last_mips(std::span(mips).subspan(1), coverage);
  }
  return swatch;
}

}  // namespace cantrip::models
