#include "audio/reverb.hpp"

namespace cantrip::audio {
namespace {

// In samples. They are primes, so that echoes do not pile up.
constexpr std::array<std::size_t, 4> diffuser_lengths{211, 157, 563, 409};
constexpr std::array<std::size_t, 8> line_lengths{1447, 1811, 2269, 2657, 3187, 3739, 4273, 4937};

constexpr float diffusion = 0.62F;

/// The share of a change that a line passes in one sample, so that high notes die sooner.
constexpr float brightness = 0.55F;

/// Added to the input, so that nothing in the loops sinks to subnormal numbers, which are slow.
constexpr float reverb_floor = 1e-15F;

/// It has then fallen by 120 dB.
constexpr int blocks_to_silence = static_cast<int>(2.0F * Reverb::decay_seconds * history_rate);

}  // namespace

void Reverb::DelayLine::push(float sample) {
  samples[place] = sample;
  place = place + 1 < samples.size() ? place + 1 : 0;
}

Reverb::Reverb() {
  for (std::size_t index = 0; index < diffusers_.size(); ++index) {
    diffusers_[index].samples.resize(diffuser_lengths[index]);
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const float seconds = static_cast<float>(line_lengths[index]) / sample_rate;
    lines_[index].samples.resize(line_lengths[index]);
    lines_[index].feedback = std::pow(0.001F, seconds / decay_seconds);
  }
}

float Reverb::diffuse(float sample) {
  for (DelayLine& line : diffusers_) {
    const float delayed = line.oldest();
    const float fed = sample + diffusion * delayed;
    line.push(fed);
    sample = delayed - diffusion * fed;
  }
  return sample;
}

void Reverb::clear() {
  const auto silence = [](DelayLine& line) {
    std::ranges::fill(line.samples, 0.0F);
    line.damped = 0.0F;
  };
  std::ranges::for_each(diffusers_, silence);
  std::ranges::for_each(lines_, silence);
}

void Reverb::run(const SoundBlock& send, SoundBlock& mix) {
  if (std::ranges::any_of(send, [](Stereo sample) { return sample != Stereo(0.0F); })) {
    blocks_left_ = blocks_to_silence;
  }
  if (blocks_left_ == 0) {
    return;
  }
  for (int index = 0; index < block_samples; ++index) {
    const float input = diffuse(0.5F * (send[index].x + send[index].y) + reverb_floor);
    float sum = 0.0F;
    for (DelayLine& line : lines_) {
      line.damped += brightness * (line.oldest() * line.feedback - line.damped);
      sum += line.damped;
    }

    // Householder's reflection mixes each line into all, and keeps their energy.
    const float reflected = sum * 2.0F / static_cast<float>(lines_.size());
    for (std::size_t number = 0; number < lines_.size(); ++number) {
      DelayLine& line = lines_[number];
      const float sign = number % 4 < 2 ? 1.0F : -1.0F;
      mix[index][static_cast<int>(number % 2)] += 0.5F * sign * line.damped;
      line.push(line.damped - reflected + (number % 3 == 0 ? input : -input));
    }
  }
  if (--blocks_left_ == 0) {
    clear();
  }
}

}  // namespace cantrip::audio
