#pragma once

#include <complex>

#include "scene/playground.hpp"
#include "scene/sound/hearing.hpp"

namespace cantrip::test {

using Samples = std::vector<audio::Stereo>;
using SampleSpan = std::span<const audio::Stereo>;

inline SampleSpan between(SampleSpan samples, double from, double to) {
  return samples.subspan(std::llround(from * audio::sample_rate),
                         std::llround((to - from) * audio::sample_rate));
}

/// One bin of the left ear's Fourier transform under a Hann window. A sine gives its amplitude.
inline double amplitude_at(SampleSpan samples, double hertz) {
  const auto count = static_cast<double>(samples.size());
  std::complex<double> sum;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const double turns = 2.0 * std::numbers::pi * static_cast<double>(index);
    sum += std::polar(1.0, -turns * hertz / audio::sample_rate) *
           (samples[index].x * (1.0 - std::cos(turns / count)));
  }
  return 2.0 * std::abs(sum) / count;
}

inline double strongest_hertz(SampleSpan samples, double low, double high, double step) {
  std::pair<double, double> best;
  for (int bin = 0; low + bin * step <= high; ++bin) {
    best = std::max(best, {amplitude_at(samples, low + bin * step), low + bin * step});
  }
  return best.second;
}

inline double decibels(double ratio) {
  return 20.0 * std::log10(ratio);
}

inline float peak_of(SampleSpan samples, int ear = 0) {
  float peak = 0.0F;
  for (const audio::Stereo& sample : samples) {
    peak = std::max(peak, std::abs(sample[ear]));
  }
  return peak;
}

inline float largest_step(SampleSpan samples) {
  float largest = 0.0F;
  for (std::size_t index = 1; index < samples.size(); ++index) {
    largest = std::max(largest, std::abs(samples[index].x - samples[index - 1].x));
  }
  return largest;
}

inline float largest_difference(SampleSpan left, SampleSpan right) {
  EXPECT_EQ(left.size(), right.size());
  float largest = 0.0F;
  for (std::size_t index = 0; index < std::min(left.size(), right.size()); ++index) {
    largest = std::max({largest, std::abs(left[index].x - right[index].x),
                        std::abs(left[index].y - right[index].y)});
  }
  return largest;
}

/// The times at which sound comes after at least 20 ms of silence.
inline std::vector<double> onsets_of(SampleSpan samples) {
  constexpr std::size_t gap = audio::sample_rate / 50;
  std::vector<double> onsets;
  std::size_t silent = gap;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const bool sounds = std::abs(samples[index].x) > 1e-5F;
    if (sounds && silent >= gap) {
      onsets.push_back(static_cast<double>(index) / audio::sample_rate);
    }
    silent = sounds ? 0 : silent + 1;
  }
  return onsets;
}

inline Samples listen(Scene& scene, double from, double to) {
  Samples samples(std::llround((to - from) * audio::sample_rate));
  SoundTape(scene, sample_at(to_ticks(from))).read(samples);
  return samples;
}

/// Makes scenes of a stage and some more entities.
class SoundStage : public Playground {
 protected:
  void use_entities(std::string_view entities) {
    setup.what = folder.write(
        "s.scenario.json", fmt::format(R"({{"entities": [{}, {{"type": "stage"}}]}})", entities));
  }

  Samples sound_of(std::string_view entities, double seconds) {
    use_entities(entities);
    return listen(*load(), 0.0, seconds);
  }
};

}  // namespace cantrip::test
