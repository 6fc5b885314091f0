#include "scene/sound/ringing.hpp"

#include "scene/sound/sound_plans.hpp"

namespace cantrip {
namespace {

constexpr float speed_of_sound = 343.0F;

/// Claps at uneven times, each with a lull after it, and each likely to be weaker than the last.
audio::Envelope rolling_envelope(float first_rise, float seconds, Dice dice) {
  audio::Envelope envelope{.hold = seconds, .point_count = audio::Envelope::most_points};
  constexpr uint claps = audio::Envelope::most_points / 2;
  for (uint clap = 0; clap < claps; ++clap) {
    const Dice own = dice.of(clap);
    const auto time_at = [&](float step) {
      return first_rise + (seconds - first_rise) * std::pow(step / claps, 1.6F);
    };
    const auto step = static_cast<float>(clap);
    const float left = std::pow(1.0F - step / claps, 1.5F);
    const float level = clap == 0 ? 1.0F : left * own.between(0, 0.45F, 1.0F);
    const std::size_t place = 2 * std::size_t{clap};
    envelope.points[place] = {time_at(step), level};
    envelope.points[place + 1] = {time_at(step + own.between(1, 0.55F, 0.9F)), level * 0.35F};
  }
  envelope.points.back() = {seconds, 0.0F};
  return envelope;
}

}  // namespace

void Ringing::advance(std::vector<audio::Voice>& out) {
  const double age = age_after(++blocks);
  if (age <= 0.0) {
    return;
  }
  audio::Voice& now = out.emplace_back(voice);
  now.age_before = age_after(blocks - 1);
  now.age = age;
  const float slid = std::pow(slide, saturate(static_cast<float>(age / voice.envelope.end())));
  if (audio::is_noise(voice.timbre)) {
    now.filters[0].frequency *= slid;
  } else {
    now.aimed_frequency = now.frequency *= slid;
  }
}

void add_thunder(const Ringing& base, float metres, Dice dice, std::vector<Ringing>& out) {
  using audio::FilterKind;
  const float nearness = 1.0F / (1.0F + metres / 1500.0F);
  const float seconds = longest_thunder * dice.between(0, 0.75F, 1.0F) * (1.0F - 0.4F * nearness);
  const auto add = [&](audio::Timbre timbre, float gain, float cutoff, float slide,
                       const audio::Envelope& envelope) {
    Ringing& part = out.emplace_back(base);
    part.first_age -= std::min(metres / speed_of_sound, longest_thunder_delay);
    part.slide = slide;
    part.voice.id ^= hash(static_cast<uint>(timbre));
    part.voice.timbre = timbre;
    part.voice.gain *= gain;
    part.voice.width = 0.8F;
    part.voice.filters = {{{FilterKind::lowpass, cutoff}, {FilterKind::highpass, 24.0F}}};
    part.voice.envelope = envelope;
  };
  const float dullness = 1.0F - nearness;
  add(audio::Timbre::white, 0.8F * std::pow(nearness, 4.0F), 800.0F + 6000.0F * nearness, 0.15F,
      {.rise = 0.003F, .hold = 0.03, .fade = 0.9F});
  add(audio::Timbre::pink, 0.9F * nearness, 160.0F + 1100.0F * nearness * nearness, 0.2F,
      rolling_envelope(0.02F + 0.4F * dullness, 0.7F * seconds, dice.of(1)));
  add(audio::Timbre::brown, 1.5F * std::sqrt(nearness), 150.0F, 0.45F,
      rolling_envelope(0.08F + 0.7F * dullness, seconds, dice.of(2)));
}

}  // namespace cantrip
