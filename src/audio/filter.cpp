#include "audio/filter.hpp"

#include <span>

namespace cantrip::audio {
namespace {

constexpr int samples_per_tuning = 16;
static_assert(block_samples % samples_per_tuning == 0);

struct FilterTuning {
  float g = 0.0F;  ///< The warped frequency.
  float k = 1.0F;  ///< The damping.
  vec3 mix{0.0F};  ///< Of the input, the band and the low.
};

FilterTuning tuning_of(const FilterSetting& setting) {
  constexpr float least_q = 1e-3F;
  constexpr float shelf_damping = std::numbers::sqrt2_v<float>;

  const float frequency = std::clamp(setting.frequency, lowest_frequency, highest_frequency);
  const float g = std::tan(pi * frequency / sample_rate);
  const float k = 1.0F / std::max(setting.q, least_q);
  const auto resonant = [&] { return std::pow(10.0F, -setting.q / 20.0F); };
  const auto amplitude = [&] { return std::pow(10.0F, setting.decibels / 40.0F); };
  switch (setting.kind) {
    case FilterKind::lowpass:
      return {g, resonant(), {0.0F, 0.0F, 1.0F}};
    case FilterKind::highpass:
      return {g, resonant(), {1.0F, -resonant(), -1.0F}};
    case FilterKind::bandpass:
      return {g, k, {0.0F, k, 0.0F}};
    case FilterKind::notch:
      return {g, k, {1.0F, -k, 0.0F}};
    case FilterKind::allpass:
      return {g, k, {1.0F, -2.0F * k, 0.0F}};
    case FilterKind::peaking: {
      const float a = amplitude();
      return {g, k / a, {1.0F, k / a * (a * a - 1.0F), 0.0F}};
    }
    case FilterKind::lowshelf: {
      const float a = amplitude();
      return {g / std::sqrt(a), shelf_damping, {1.0F, shelf_damping * (a - 1.0F), a * a - 1.0F}};
    }
    case FilterKind::highshelf: {
      const float a = amplitude();
      return {
          g * std::sqrt(a), shelf_damping, {a * a, shelf_damping * (1.0F - a) * a, 1.0F - a * a}};
    }
    case FilterKind::none:
      break;
  }
  return {g, 1.0F, {1.0F, 0.0F, 0.0F}};
}

}  // namespace

void Biquad::run(const FilterSetting& from, const FilterSetting& to, SoundBlock& block) {
  if (from.kind == FilterKind::none && to.kind == FilterKind::none) {
    return;
  }
  const FilterTuning first = tuning_of(from);
  const FilterTuning last = tuning_of(to);
  for (int start = 0; start < block_samples; start += samples_per_tuning) {
    const float share = static_cast<float>(start + samples_per_tuning) / block_samples;
    const float g = glm::mix(first.g, last.g, share);
    const float scale = 1.0F / (1.0F + g * (g + glm::mix(first.k, last.k, share)));
    const vec3 mix = glm::mix(first.mix, last.mix, share);
    for (Stereo& sample : std::span(block).subspan(start, samples_per_tuning)) {
      const Stereo band = scale * (band_state_ + g * (sample - low_state_));
      const Stereo low = low_state_ + g * band;
      band_state_ = 2.0F * band - band_state_;
      low_state_ = 2.0F * low - low_state_;
      sample = mix.x * sample + mix.y * band + mix.z * low;
    }
  }

  // Between grains the states would sink to subnormal numbers, which are slow.
  constexpr float inaudible = 1e-12F;
  if (glm::length(band_state_) + glm::length(low_state_) < inaudible) {
    band_state_ = low_state_ = Stereo(0.0F);
  }
}

}  // namespace cantrip::audio
