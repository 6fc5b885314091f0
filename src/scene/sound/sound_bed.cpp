#include "scene/sound/sound_bed.hpp"

namespace cantrip {
namespace {

/// No ear hears so few hertz, so a `pitch` up to this is a ratio.
constexpr float highest_pitch_ratio = 8.0F;

/// After so many time constants, less than a float's rounding is left.
constexpr double smoothings_remembered = 17.0;

/// Rounding would stop a float short of its aim, at a place that depends on where it came from.
float approach(float value, float aim, float share) {
  const float next = value + (aim - value) * share;
  return next == value || std::abs(aim - next) < 1e-9F ? aim : next;
}

}  // namespace

SoundBed::SoundBed(const BedPlan& plan, uint seed, const SceneScope& scope, Report& report)
    : plan_(plan), seed_(seed), dials_(plan.voicing, scope, report) {}

double SoundBed::memory_seconds() const {
  return smoothings_remembered * plan_.smooth;
}

audio::Voice SoundBed::aim(Dice dice) const {
  const Voicing& voicing = plan_.voicing;
  const float pitch = dials_.read(voicing.pitch, dice);
  const float ratio = pitch > highest_pitch_ratio ? pitch / plan_.frequency : pitch;
  const float frequency =
      std::clamp(plan_.frequency * ratio, audio::lowest_frequency, audio::highest_frequency);
  audio::Voice voice{.timbre = timbre_of(plan_.source, plan_.wave),
                     .frequency = frequency,
                     .aimed_frequency = frequency,
                     .filters = dials_.read(plan_.filters, dice),
                     .gain = dials_.is_on(dice) ? dials_.read(voicing.gain, dice) : 0.0F,
                     .pan = dials_.read(voicing.pan, dice),
                     .width = plan_.width};
  if (audio::is_noise(voice.timbre)) {
    for (audio::FilterSetting& filter : voice.filters) {
      filter.frequency *= ratio;
    }
  }
  return voice;
}

void SoundBed::follow(Dice dice, Ticks after, Ticks until,
                      std::optional<audio::Voice>& voice) const {
  const Dice own = dice.of(seed_);
  audio::Voice next = aim(own.of(static_cast<uint>(until / audio::ticks_per_block)));
  next.id = std::uint64_t{seed_} << 32U | own.key;
  next.age_before = to_seconds(after);
  next.age = to_seconds(until);
  if (voice && voice->id == next.id && plan_.smooth > 0.0F) {
    const auto share = static_cast<float>(-std::expm1(-audio::block_seconds / plan_.smooth));
    next.gain = approach(voice->gain, next.gain, share);
    next.pan = approach(voice->pan, next.pan, share);
    next.frequency = approach(voice->frequency, next.frequency, share);
    for (std::size_t index = 0; index < plan_.filters.size(); ++index) {
      float& frequency = next.filters[index].frequency;
      frequency = approach(voice->filters[index].frequency, frequency, share);
    }
  }
  voice = next;
}

}  // namespace cantrip
