// Pixels are taken in runs of 64, by loops without branches that the compiler turns into SIMD.
#include "flash/transitions.hpp"

#include <algorithm>
#include <cstring>

#include "core/color.hpp"

namespace cantrip {

template <typename Value>
using PixelRun = std::array<Value, BitPlane::word_bits>;

/// A colour as 0xbbggrr, with R / (R + G + B) above it, in steps of `1 / redness_steps`.
using GradedColor = std::int32_t;

/// The extremes are those since a pixel's last transition of their kind.
struct RunHistory {
  PixelRun<int> darkest;
  PixelRun<int> brightest;
  PixelRun<GradedColor> reddest;
  PixelRun<GradedColor> least_red;
  PixelRun<GradedColor> latest;
  std::array<BitPlane::Word, 2> fell{};  ///< By FlashKind, as Transitions::rose is.
  int total_light = 0;
};

namespace {

// Relative luminance, in units as fine as a float's. A word's worth of them fits an int.
constexpr int white_light = 10'000'000;
constexpr int least_change = white_light / 10;
constexpr int darker_limit = white_light * 8 / 10;

/// A step is about what rounding to eight bits does to a dark red.
constexpr int redness_steps = 50;
constexpr int saturated_red = redness_steps * 8 / 10;
constexpr float least_color_change = 0.2F;

/// Up to this sRGB value, which is 1% of full light, a colour is black. The formula alone would
/// call (1, 0, 0) a saturated red, and find red flashes in the noise of every shadow.
constexpr int black_level = 25;

const std::array<float, 256> linear_levels = [] {
  std::array<float, 256> levels{};
  for (std::size_t code = 0; code < levels.size(); ++code) {
    levels[code] = linear_from_srgb(static_cast<float>(code) / 255.0F);
  }
  return levels;
}();

constexpr int redness_of(GradedColor color) {
  return color >> 24;
}

/// Black has no hue, so it is graded as the grey that it is the end of.
constexpr GradedColor graded_black = redness_steps / 3 << 24 | black_level * 0x010101;

/// `one` if `test` holds, or else `other`.
constexpr int pick(bool test, int one, int other) {
  return other ^ ((one ^ other) & -static_cast<int>(test));
}

/// From flags that are 0 or 1. The product gathers the low bits of eight bytes in the top one.
inline BitPlane::Word bits_of(const PixelRun<std::uint8_t>& flags) {
  static_assert(std::endian::native == std::endian::little);
  BitPlane::Word bits = 0;
  for (std::size_t x = 0; x < flags.size(); x += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &flags[x], sizeof(eight));
    bits |= (eight * 0x0102'0408'1020'4080U >> 56U) << x;
  }
  return bits;
}

struct MeasuredRun {
  PixelRun<int> light;
  PixelRun<GradedColor> color;
  int total_light = 0;
};

/// A run that is short is filled up with black.
MeasuredRun measure_run(std::span<const Rgba8> colors) {
  PixelRun<std::int32_t> codes{};
  std::memcpy(codes.data(), colors.data(), colors.size_bytes());
  std::array<PixelRun<float>, 3> linear;
  for (std::size_t x = 0; x < codes.size(); ++x) {
    linear[0][x] = linear_levels[codes[x] & 0xff];
    linear[1][x] = linear_levels[codes[x] >> 8 & 0xff];
    linear[2][x] = linear_levels[codes[x] >> 16 & 0xff];
  }
  MeasuredRun run;
  int total = 0;
  for (std::size_t x = 0; x < codes.size(); ++x) {
    const float red = linear[0][x];
    const float green = linear[1][x];
    const float blue = linear[2][x];
    const int light = static_cast<int>(luminance({red, green, blue}) * white_light);
    const int redness = static_cast<int>(redness_steps * red / (red + green + blue + 1e-20F));
    const int rgb = codes[x] & 0xffffff;
    const int lit = static_cast<int>((rgb & 0xff) > black_level) |
                    static_cast<int>((rgb >> 8 & 0xff) > black_level) |
                    static_cast<int>(rgb >> 16 > black_level);
    run.light[x] = light;
    run.color[x] = pick(lit != 0, redness << 24 | rgb, graded_black);
    total += light;
  }
  run.total_light = total;
  return run;
}

/// CIE 1976 u'v'.
inline vec2 chromaticity_of(GradedColor color) {
  const vec3 linear(linear_levels[color & 0xff], linear_levels[color >> 8 & 0xff],
                    linear_levels[color >> 16 & 0xff]);
  const float x = glm::dot(linear, vec3(0.4124F, 0.3576F, 0.1805F));
  const float y = luminance(linear);
  const float z = glm::dot(linear, vec3(0.0193F, 0.1192F, 0.9505F));
  return vec2(4.0F * x, 9.0F * y) / (x + 15.0F * y + 3.0F * z);
}

bool are_far_apart(GradedColor one, GradedColor other) {
  const vec2 between = chromaticity_of(one) - chromaticity_of(other);
  return glm::dot(between, between) > least_color_change * least_color_change;
}

/// The pixels of a run that go up, and that go down.
struct Turns {
  BitPlane::Word up = 0;
  BitPlane::Word down = 0;
};

/// `allowed` holds the turns that would oppose each pixel's last. Returns those that are made.
Turns follow_light(RunHistory& history, PixelRun<int> lights, Turns allowed) {
  PixelRun<std::uint8_t> up;
  PixelRun<std::uint8_t> down;
  for (std::size_t x = 0; x < lights.size(); ++x) {
    const int light = lights[x];
    const int darkest = pick(light < history.darkest[x], light, history.darkest[x]);
    const int brightest = pick(light > history.brightest[x], light, history.brightest[x]);
    history.darkest[x] = darkest;
    history.brightest[x] = brightest;
    up[x] = static_cast<int>(light - darkest >= least_change) &
            static_cast<int>(darkest < darker_limit);
    down[x] = static_cast<int>(brightest - light >= least_change) &
              static_cast<int>(light < darker_limit);
  }
  const Turns made{bits_of(up) & allowed.up, bits_of(down) & allowed.down};
  for_each_bit(made.up | made.down, 0,
               [&](uint x) { history.darkest[x] = history.brightest[x] = lights[x]; });
  return made;
}

/// Likewise. Colour has two dimensions, so the frame before may be further away than the extreme of
/// redness is, and both are tried. Of equally red colours the latest is the extreme, so a drift
/// from one red to another is no part of the change that follows it.
Turns follow_red(RunHistory& history, PixelRun<GradedColor> colors, Turns allowed) {
  PixelRun<std::uint8_t> nearing;
  PixelRun<std::uint8_t> leaving;
  for (std::size_t x = 0; x < colors.size(); ++x) {
    const int now = redness_of(colors[x]);
    const int before = redness_of(history.latest[x]);
    const int most = redness_of(history.reddest[x]);
    nearing[x] = static_cast<int>(now > before) & static_cast<int>(now >= saturated_red);
    leaving[x] = static_cast<int>(now < before) & static_cast<int>(now < saturated_red) &
                 static_cast<int>(most >= saturated_red);
    history.reddest[x] = pick(now >= most, colors[x], history.reddest[x]);
    history.least_red[x] =
        pick(now <= redness_of(history.least_red[x]), colors[x], history.least_red[x]);
  }
  Turns made;
  for_each_bit(bits_of(nearing) & allowed.up, 0, [&](uint x) {
    const bool is_far = are_far_apart(history.least_red[x], colors[x]) ||
                        are_far_apart(history.latest[x], colors[x]);
    made.up |= BitPlane::Word{is_far} << x;
  });
  for_each_bit(bits_of(leaving) & allowed.down, 0, [&](uint x) {
    const bool was_red = redness_of(history.latest[x]) >= saturated_red;
    const bool is_far = are_far_apart(history.reddest[x], colors[x]) ||
                        (was_red && are_far_apart(history.latest[x], colors[x]));
    made.down |= BitPlane::Word{is_far} << x;
  });
  for_each_bit(made.up | made.down, 0,
               [&](uint x) { history.reddest[x] = history.least_red[x] = colors[x]; });
  history.latest = colors;
  return made;
}

}  // namespace

TransitionFinder::TransitionFinder(const Bitmap& first, SmallSteps small_steps)
    : small_steps_(small_steps),
      previous_(first.pixels),
      transitions_{{{.rose = BitPlane(first.size)}, {.rose = BitPlane(first.size)}}} {
  histories_.reserve(transitions_[0].rose.words.size());
  for (uint y = 0; y < first.size.y; ++y) {
    for (uint x = 0; x < first.size.x; x += BitPlane::word_bits) {
      const MeasuredRun run =
          measure_run({&first.at(x, y), std::min(BitPlane::word_bits, first.size.x - x)});
      histories_.push_back({.darkest = run.light,
                            .brightest = run.light,
                            .reddest = run.color,
                            .least_red = run.color,
                            .latest = run.color,
                            .total_light = run.total_light});
      total_light_ += run.total_light;
    }
  }
}

TransitionFinder::~TransitionFinder() = default;

void TransitionFinder::advance(const Bitmap& frame) {
  for (Transitions& kind : transitions_) {
    kind.changed.clear();
  }
  const auto is_new = [&](std::size_t first, std::size_t count) {
    return std::memcmp(&frame.pixels[first], &previous_[first], count * sizeof(Rgba8)) != 0;
  };
  const uint stride = transitions_[0].rose.stride;
  for (std::size_t y = 0; y < frame.size.y; ++y) {
    if (!is_new(y * frame.size.x, frame.size.x)) {
      continue;
    }
    for (uint word = 0; word < stride; ++word) {
      const uint x = word * BitPlane::word_bits;
      const std::size_t first = y * frame.size.x + x;
      const uint count = std::min(BitPlane::word_bits, frame.size.x - x);
      if (is_new(first, count)) {
        advance_run({&frame.pixels[first], count}, first, y * stride + word);
      }
    }
  }
}

void TransitionFinder::advance_run(std::span<const Rgba8> colors, std::size_t first_pixel,
                                   std::size_t word) {
  std::memcpy(&previous_[first_pixel], colors.data(), colors.size_bytes());
  const MeasuredRun run = measure_run(colors);
  RunHistory& history = histories_[word];
  total_light_ += run.total_light - history.total_light;
  history.total_light = run.total_light;

  for (std::size_t kind = 0; kind < transitions_.size(); ++kind) {
    BitPlane::Word& rose = transitions_[kind].rose.words[word];
    BitPlane::Word& fell = history.fell[kind];
    const Turns made = kind == 0 ? follow_light(history, run.light, {~rose, ~fell})
                                 : follow_red(history, run.color, {~rose, ~fell});
    if (const BitPlane::Word changed = made.up | made.down; changed != 0) {
      transitions_[kind].changed.push_back({word, changed});
      rose = (rose & ~changed) | made.up;
      fell = (fell & ~changed) | made.down;
    }
  }
  if (small_steps_ == SmallSteps::are_ignored) {
    history.darkest = history.brightest = run.light;
  }
}

float TransitionFinder::mean_luminance() const {
  return static_cast<float>(static_cast<double>(total_light_) / white_light /
                            static_cast<double>(previous_.size()));
}

}  // namespace cantrip
