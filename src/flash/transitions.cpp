#include "flash/transitions.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "core/color.hpp"

namespace cantrip {

/// A colour, with its R / (R + G + B) in steps of `1 / redness_steps`.
struct GradedColor {
  glm::vec<3, std::uint8_t> rgb{0};
  std::uint8_t redness = 0;
};

/// The extremes are those since the pixel's last transition of their kind.
struct PixelHistory {
  int darkest = 0;
  int brightest = 0;
  std::int16_t light_way = 0;  ///< Of the last transition: 1 up, -1 down, or 0 before the first.
  std::int16_t red_way = 0;
  GradedColor reddest;
  GradedColor least_red;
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
constexpr std::uint8_t black_level = 25;

const std::array<float, 256> linear_levels = [] {
  std::array<float, 256> levels{};
  for (std::size_t code = 0; code < levels.size(); ++code) {
    levels[code] = linear_from_srgb(static_cast<float>(code) / 255.0F);
  }
  return levels;
}();

inline vec3 linear_of(glm::vec<3, std::uint8_t> rgb) {
  return {linear_levels[rgb.r], linear_levels[rgb.g], linear_levels[rgb.b]};
}

inline int light_of(vec3 linear) {
  return static_cast<int>(luminance(linear) * white_light);
}

/// Black has no hue, so it is graded as the grey that it is the end of.
inline GradedColor graded(Rgba8 color, vec3 linear) {
  if (std::max({color.r, color.g, color.b}) <= black_level) {
    return {.rgb = {black_level, black_level, black_level}, .redness = redness_steps / 3};
  }
  const float share = linear.r / (linear.r + linear.g + linear.b);
  return {.rgb = color, .redness = static_cast<std::uint8_t>(share * redness_steps)};
}

/// CIE 1976 u'v'.
vec2 chromaticity_of(GradedColor color) {
  const vec3 linear = linear_of(color.rgb);
  const float x = glm::dot(linear, vec3(0.4124F, 0.3576F, 0.1805F));
  const float y = luminance(linear);
  const float z = glm::dot(linear, vec3(0.0193F, 0.1192F, 0.9505F));
  return vec2(4.0F * x, 9.0F * y) / (x + 15.0F * y + 3.0F * z);
}

bool are_far_apart(GradedColor one, GradedColor other) {
  const vec2 between = chromaticity_of(one) - chromaticity_of(other);
  return glm::dot(between, between) > least_color_change * least_color_change;
}

/// True if this completes a transition. It has no branches, as noise would defeat their prediction.
inline bool follow_light(PixelHistory& pixel, int light) {
  const int darkest = std::min(pixel.darkest, light);
  const int brightest = std::max(pixel.brightest, light);
  const int rose = static_cast<int>(pixel.light_way <= 0) &
                   static_cast<int>(light - darkest >= least_change) &
                   static_cast<int>(darkest < darker_limit);
  const int fell = static_cast<int>(pixel.light_way >= 0) &
                   static_cast<int>(brightest - light >= least_change) &
                   static_cast<int>(light < darker_limit);
  const int turned = rose | fell;
  pixel.darkest = darkest + turned * (light - darkest);
  pixel.brightest = brightest + turned * (light - brightest);
  pixel.light_way = static_cast<std::int16_t>(pixel.light_way * (1 - turned) + rose - fell);
  return turned != 0;
}

/// 1 for a transition to red, -1 for one from it, or 0. Colour has two dimensions, so the frame
/// before may be further away than the extreme of redness is, and both are tried.
int red_turn(const PixelHistory& pixel, GradedColor before, GradedColor now) {
  if (now.redness > before.redness && now.redness >= saturated_red && pixel.red_way <= 0) {
    return are_far_apart(pixel.least_red, now) || are_far_apart(before, now) ? 1 : 0;
  }
  if (now.redness < before.redness && now.redness < saturated_red && pixel.red_way >= 0) {
    const auto is_left = [&](GradedColor from) {
      return from.redness >= saturated_red && are_far_apart(from, now);
    };
    return is_left(pixel.reddest) || is_left(before) ? -1 : 0;
  }
  return 0;
}

/// True if this completes a transition. Of equally red colours the latest is the extreme, so a
/// drift from one red to another is no part of the change that follows it.
inline bool follow_red(PixelHistory& pixel, Rgba8 before, GradedColor now) {
  if (now.redness >= saturated_red || pixel.reddest.redness >= saturated_red) {
    if (const int turn = red_turn(pixel, graded(before, linear_of(before)), now); turn != 0) {
      pixel.red_way = static_cast<std::int16_t>(turn);
      pixel.reddest = now;
      pixel.least_red = now;
      return true;
    }
    if (now.redness >= pixel.reddest.redness) {
      pixel.reddest = now;
    }
  }
  const auto least = std::bit_cast<std::uint32_t>(pixel.least_red);
  const std::uint32_t replaced = now.redness <= pixel.least_red.redness ? ~0U : 0U;
  pixel.least_red =
      std::bit_cast<GradedColor>(least ^ ((least ^ std::bit_cast<std::uint32_t>(now)) & replaced));
  return false;
}

/// Whether all the values are the same, to the byte.
template <typename Value>
bool is_uniform(std::span<Value> values) {
  return std::memcmp(values.data(), values.data() + 1, values.size_bytes() - sizeof(Value)) == 0;
}

static_assert(std::has_unique_object_representations_v<PixelHistory>);

PixelHistory history_from(Rgba8 color) {
  const vec3 linear = linear_of(color);
  const int light = light_of(linear);
  const GradedColor grade = graded(color, linear);
  return {.darkest = light, .brightest = light, .reddest = grade, .least_red = grade};
}

}  // namespace

TransitionFinder::TransitionFinder(const Bitmap& first)
    : previous_(first.pixels),
      transitions_{{{.rose = BitPlane(first.size)}, {.rose = BitPlane(first.size)}}} {
  histories_.reserve(previous_.size());
  for (uint y = 0; y < first.size.y; ++y) {
    for (uint x = 0; x < first.size.x; x += BitPlane::word_bits) {
      const std::span run(&first.at(x, y), std::min(BitPlane::word_bits, first.size.x - x));
      if (is_uniform(run)) {
        histories_.insert(histories_.end(), run.size(), history_from(run.front()));
      } else {
        std::ranges::transform(run, std::back_inserter(histories_), history_from);
      }
      int light = 0;
      for (const PixelHistory& pixel : std::span(histories_).last(run.size())) {
        light += pixel.darkest;
      }
      run_lights_.push_back(light);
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
  using Word = BitPlane::Word;
  const std::span<Rgba8> before(&previous_[first_pixel], colors.size());
  const std::span<PixelHistory> histories(&histories_[first_pixel], colors.size());
  std::array<Word, 2> changed{};
  std::array<Word, 2> rose{};
  int total_light = 0;

  // In a flat area with one past, the first pixel speaks for all.
  const bool is_flat = is_uniform(colors) && is_uniform(before) && is_uniform(histories);
  for (std::size_t x = 0; x < (is_flat ? 1 : colors.size()); ++x) {
    PixelHistory& pixel = histories[x];
    const vec3 linear = linear_of(colors[x]);
    const int light = light_of(linear);
    total_light += light;
    changed[0] |= Word{follow_light(pixel, light)} << x;
    changed[1] |= Word{follow_red(pixel, before[x], graded(colors[x], linear))} << x;
    rose[0] |= Word{pixel.light_way > 0} << x;
    rose[1] |= Word{pixel.red_way > 0} << x;
  }
  if (is_flat) {
    std::ranges::fill(histories, PixelHistory(histories.front()));
    total_light *= static_cast<int>(colors.size());
    const Word all = ~Word{0} >> (BitPlane::word_bits - colors.size());
    changed = {changed[0] * all, changed[1] * all};
    rose = {rose[0] * all, rose[1] * all};
  }
  std::ranges::copy(colors, before.begin());
  run_lights_[word] = total_light;
  for (std::size_t kind = 0; kind < transitions_.size(); ++kind) {
    if (changed[kind] != 0) {
      transitions_[kind].changed.push_back({word, changed[kind]});
      transitions_[kind].rose.words[word] = rose[kind];
    }
  }
}

float TransitionFinder::mean_luminance() const {
  const std::int64_t total =
      std::accumulate(run_lights_.begin(), run_lights_.end(), std::int64_t{0});
  return static_cast<float>(static_cast<double>(total) / white_light /
                            static_cast<double>(histories_.size()));
}

}  // namespace cantrip
