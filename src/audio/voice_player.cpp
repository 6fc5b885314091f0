#include "audio/voice_player.hpp"

namespace cantrip::audio {
namespace {

constexpr int blocks_to_die = 6;

/// The envelope is straight between samples this far apart, a third of a millisecond.
constexpr int samples_per_level = 16;

/// Equal power, and the voice's gain in each ear at the centre.
Stereo gains_of(const Voice& voice) {
  const float angle = (voice.pan + 1.0F) * pi / 4.0F;
  return Stereo(std::cos(angle), std::sin(angle)) * (std::numbers::sqrt2_v<float> * voice.gain);
}

/// Full scale stays where it is, and a drive of 0 changes nothing.
void saturate_block(float first_drive, float last_drive, SoundBlock& block) {
  for (int index = 0; index < block_samples; ++index) {
    const float drive =
        glm::mix(first_drive, last_drive, static_cast<float>(index) / block_samples);
    Stereo& sample = block[index];
    sample *= (1.0F + drive) / glm::sqrt(1.0F + drive * (drive + 2.0F) * sample * sample);
  }
}

}  // namespace

void VoicePlayer::make_source(const Voice& voice, std::int64_t number, SoundBlock& block) {
  if (is_noise(voice.timbre)) {
    noise_.run(voice, number, block);
  } else if (is_grainy(voice.timbre)) {
    grains_.run(voice, number, block);
  } else {
    oscillator_.run(last_, voice, number, block);
  }
  for (std::size_t index = 0; index < most_filters; ++index) {
    filters_[index].run(last_.filters[index], voice.filters[index], block);
  }
  if (last_.drive > 0.0F || voice.drive > 0.0F) {
    saturate_block(last_.drive, voice.drive, block);
  }
}

void VoicePlayer::play(const Voice& voice, std::int64_t number, SoundBlock& mix, SoundBlock& send) {
  SoundBlock block;
  make_source(voice, number, block);

  // After a seek or an edit, or for a voice that comes in part of the way through, the envelope is
  // not where it was. The step is spread over the block.
  const float step = level_ - voice.envelope.at(voice.age_before);
  const Stereo first_gains = gains_of(last_);
  const Stereo last_gains = gains_of(voice);
  Stereo gains = first_gains * level_;
  for (int start = 0; start < block_samples; start += samples_per_level) {
    const float share = static_cast<float>(start + samples_per_level) / block_samples;
    level_ = voice.envelope.at(std::lerp(voice.age_before, voice.age, share)) +
             step * (1.0F - ease_smooth(share));
    const Stereo aim = glm::mix(first_gains, last_gains, share) * level_;
    const Stereo change = (aim - gains) / static_cast<float>(samples_per_level);
    const float echo = glm::mix(last_.echo, voice.echo, share);
    for (int index = start; index < start + samples_per_level; ++index) {
      const Stereo sample = block[index] * gains;
      mix[index] += sample;
      send[index] += sample * echo;
      gains += change;
    }
  }
  last_ = voice;
  blocks_unlisted_ = 0;
}

bool VoicePlayer::play_out(std::int64_t number, SoundBlock& mix, SoundBlock& send) {
  const int blocks_left = blocks_to_die - blocks_unlisted_;
  if (blocks_left == 0 || level_ * last_.gain == 0.0F) {
    return false;
  }
  Voice voice = last_;
  voice.gain *= static_cast<float>(blocks_left - 1) / static_cast<float>(blocks_left);
  voice.age_before = last_.age;
  voice.age += last_.age - last_.age_before;
  play(voice, number, mix, send);
  blocks_unlisted_ = blocks_to_die - blocks_left + 1;
  return true;
}

}  // namespace cantrip::audio
