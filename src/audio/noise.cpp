// A bubble is a damped sine that rises in pitch, after van den Doel, "Physically-based models for
// liquid sounds" (2005). Pink noise is Paul Kellet's three-pole filter.
#include "audio/noise.hpp"

namespace cantrip::audio {
namespace {

/// Grains are shortened so that about this many sound at once, at most.
constexpr float most_grains_alive = 20.0F;

/// A grain falls by 70 dB in its life.
constexpr float grain_fall = 8.0F;

constexpr std::array pentatonic_semitones{0.0F, 2.0F, 4.0F, 7.0F, 9.0F};

Dice dice_of_block(const Voice& voice, std::int64_t number) {
  const Dice own{hash(static_cast<uint>(voice.id), static_cast<uint>(voice.id >> 32U))};
  return own.of(static_cast<uint>(number));
}

vec2 complex_product(vec2 left, vec2 right) {
  return {left.x * right.x - left.y * right.y, left.x * right.y + left.y * right.x};
}

vec2 on_circle(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace

void ColoredNoise::run(const Voice& voice, std::int64_t number, SoundBlock& block) {
  const Dice dice = dice_of_block(voice, number);
  const vec2 shares = on_circle(voice.width * pi / 4.0F);
  for (uint index = 0; index < block_samples; ++index) {
    constexpr float half_range = 32767.5F;
    const uint bits = hash(dice.key, index);
    const vec2 rolls = (vec2(bits >> 16U, bits & 0xFFFFU) / half_range - 1.0F) * shares;
    block[index] = {rolls.x + rolls.y, rolls.x - rolls.y};
  }
  if (voice.timbre == Timbre::pink) {
    for (Stereo& sample : block) {
      poles_[0] = 0.99765F * poles_[0] + 0.099046F * sample;
      poles_[1] = 0.963F * poles_[1] + 0.2965164F * sample;
      poles_[2] = 0.57F * poles_[2] + 1.0526913F * sample;
      sample = 0.2F * (poles_[0] + poles_[1] + poles_[2] + 0.1848F * sample);
    }
  } else if (voice.timbre == Timbre::brown) {
    // It leaks, so it is level below 150 Hz.
    for (Stereo& sample : block) {
      poles_[0] = (poles_[0] + 0.02F * sample) / 1.02F;
      sample = 3.5F * poles_[0];
    }
  }
}

GrainCloud::Grain GrainCloud::make_grain(const Voice& voice, Dice dice) {
  float octaves = dice.signed_roll(0) + dice.signed_roll(1) * 0.5F;
  float glide = 0.0F;  // The share by which its pitch rises in its life.
  float rise_seconds = 0.0005F;
  float seconds = std::min(voice.ring, most_grains_alive / voice.rate);
  float level = 0.15F + 0.85F * std::pow(dice.roll(2), 2.0F);
  Grain grain{.key = dice.key};
  if (voice.timbre == Timbre::crackle) {
    grain.hiss = 0.6F;
    rise_seconds = 0.0001F;
    level *= level;
    seconds *= dice.between(3, 0.3F, 1.0F);
  } else if (voice.timbre == Timbre::bubbles) {
    glide = dice.between(3, 0.4F, 1.8F);
    seconds *= std::exp2(-0.5F * octaves);
  } else {
    const uint note = hash(dice.key, 3) % (2 * pentatonic_semitones.size());
    const uint octave = note / pentatonic_semitones.size();
    octaves = static_cast<float>(octave) +
              pentatonic_semitones[note % pentatonic_semitones.size()] / 12.0F;
    rise_seconds = 0.0015F;
  }

  const float frequency =
      std::min(voice.frequency * std::exp2(octaves), highest_frequency / (1.0F + glide));
  const float samples = std::max(seconds * sample_rate, 2.0F * grain_fall);
  const float angle = tau * frequency / sample_rate;
  const float side = dice.signed_roll(4) * voice.width;
  grain.samples_left = static_cast<int>(samples);
  grain.point = {level, 0.0F};
  grain.turn = on_circle(angle) * std::exp(-grain_fall / samples);
  grain.turn_change = on_circle(angle * glide / samples);
  grain.rise = 1.0F - std::exp(-1.0F / (rise_seconds * sample_rate));
  grain.gains = {std::sqrt(1.0F - side), std::sqrt(1.0F + side)};
  return grain;
}

void GrainCloud::Grain::add_to(std::span<Stereo> samples) {
  constexpr float risen = 1e-6F;
  for (Stereo& sample : samples.first(std::min<std::size_t>(samples.size(), samples_left))) {
    float value = point.y;
    if (hiss > 0.0F) {
      value = glm::mix(value, point.x * Dice{key}.signed_roll(samples_left), hiss);
    }
    sample += gains * (value * (1.0F - unrisen));
    point = complex_product(point, turn);
    turn = complex_product(turn, turn_change);
    unrisen = unrisen > risen ? unrisen - unrisen * rise : 0.0F;
    --samples_left;
  }
}

void GrainCloud::run(const Voice& voice, std::int64_t number, SoundBlock& block) {
  block.fill(Stereo(0.0F));
  for (Grain& grain : grains_) {
    grain.add_to(block);
  }
  const Dice dice = dice_of_block(voice, number);
  const float chance = voice.rate / sample_rate;
  for (uint index = 0; index < block_samples; ++index) {
    if (dice.roll(index) < chance) {
      Grain& spent = *std::ranges::min_element(grains_, {}, &Grain::samples_left);
      spent = make_grain(voice, dice.of(block_samples + index));
      spent.add_to(std::span(block).subspan(index));
    }
  }
}

}  // namespace cantrip::audio
