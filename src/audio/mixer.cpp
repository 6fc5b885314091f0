#include "audio/mixer.hpp"

namespace cantrip::audio {
namespace {

constexpr float least_audible_gain = 1e-5F;

// The shares of the way that the limiter follows the peaks in one sample: up in a millisecond, and
// down in 150.
constexpr float limiter_attack = 1.0F / (0.001F * sample_rate);
constexpr float limiter_release = 1.0F / (0.15F * sample_rate);

float strength_of(const Voice* voice) {
  const Envelope& envelope = voice->envelope;
  return voice->gain * (voice->age < envelope.rise ? 1.0F : envelope.at(voice->age));
}

float soft_clip(float sample) {
  constexpr float room = Mixer::ceiling - Mixer::knee;
  const float over = std::abs(sample) - Mixer::knee;
  return over > 0.0F ? std::copysign(Mixer::knee + room * std::tanh(over / room), sample) : sample;
}

}  // namespace

void Mixer::choose(std::span<const Voice> voices) {
  chosen_.clear();
  for (const Voice& voice : voices) {
    if (voice.gain >= least_audible_gain) {
      chosen_.push_back(&voice);
    }
  }
  if (chosen_.size() > most_voices) {
    std::ranges::nth_element(chosen_, chosen_.begin() + most_voices, std::greater(), strength_of);
    chosen_.resize(most_voices);
  }
}

// The gain gives way to a loud passage, and the clip rounds off what comes too fast for that.
void Mixer::limit(float volume, SoundBlock& block) {
  const float first_volume = volume_ < 0.0F ? volume : volume_;
  volume_ = volume;
  for (int index = 0; index < block_samples; ++index) {
    Stereo& sample = block[index];
    sample *= glm::mix(first_volume, volume, static_cast<float>(index) / block_samples);
    const float size = std::max({std::abs(sample.x), std::abs(sample.y), knee});
    peak_ = std::max(peak_, knee);
    peak_ += (size - peak_) * (size > peak_ ? limiter_attack : limiter_release);
    sample *= knee / peak_;
    sample = {soft_clip(sample.x), soft_clip(sample.y)};
  }
}

void Mixer::mix(std::span<const Voice> voices, float volume, std::int64_t number, SoundBlock& out) {
  choose(volume > 0.0F ? voices : std::span<const Voice>());
  SoundBlock send{};
  out.fill(Stereo(0.0F));
  has_played_.assign(players_.size(), false);
  for (const Voice* voice : chosen_) {
    std::size_t index = 0;
    while (index < players_.size() && (has_played_[index] || !players_[index].can_play(*voice))) {
      ++index;
    }
    if (index == players_.size()) {
      players_.emplace_back(*voice);
      has_played_.push_back(true);
    }
    has_played_[index] = true;
    players_[index].play(*voice, number, out, send);
  }
  for (std::size_t index = players_.size(); index-- > 0;) {
    if (!has_played_[index] && !players_[index].play_out(number, out, send)) {
      players_[index] = players_.back();
      players_.pop_back();
    }
  }
  reverb_.run(send, out);
  limit(volume, out);
}

}  // namespace cantrip::audio
