#include "scene/sound/hear_effect.hpp"

#include "fx/include.hpp"
#include "fx/rendition.hpp"
#include "layers/sound/sound.hpp"

namespace cantrip {
namespace {

/// Nearer than about this, in metres, a sound is all round the listener and not to one side.
constexpr float surround_distance = 1.5F;

/// Even what is straight to one side reaches the other ear.
constexpr float widest_pan = 0.8F;

/// Slower than this, time fades sound out, so that a world that stands still is silent.
constexpr float slowest_audible_pace = 0.05F;

bool is_sound(const EffectLayer& layer) {
  return layer.type.schema == &schema_of<SoundLayer>();
}

bool makes_sound(const EffectLayer& layer) {
  return layer.included ? std::ranges::any_of(layer.included->effect->layers, makes_sound)
                        : is_sound(layer);
}

audio::Voice voice_of(const SoundLayer& sound, const LayerFrame& frame, const Earshot& earshot) {
  const auto pace = static_cast<float>(to_seconds(earshot.step) / audio::block_seconds);
  const float pitch = std::exp2(frame.dice(0).signed_roll(0) * sound.scatter / 12.0F) *
                      std::clamp(std::sqrt(pace), 0.25F, 2.0F);
  const float lull = 0.5F + 0.5F * wander(frame.dice(1), frame.age * sound.flutter_rate);
  const vec3 way = frame.anchor.position - earshot.ears.position;
  const float far = glm::length(way) / sound.half_distance;
  const float nearness = 1.0F / std::sqrt(1.0F + 3.0F * far * far);
  const float frequency = std::min(sound.frequency * pitch, audio::highest_frequency);
  return {.timbre = sound.source,
          .frequency = frequency,
          .aimed_frequency = frequency,
          .detune = sound.detune,
          .rate = sound.rate * std::min(pace, 1.0F),
          .ring = sound.ring,
          .filters = {{{sound.filter, sound.cutoff * pitch, sound.q}}},
          .drive = sound.drive,
          .gain = sound.gain * nearness * (1.0F - sound.flutter * lull) *
                  progress(pace, 0.0F, slowest_audible_pace),
          .pan = pan_toward(earshot.ears, frame.anchor.position),
          .width = sound.width,
          .echo = sound.echo,
          .envelope = {.rise = std::max(sound.rise, audio::quickest_rise),
                       .hold = frame.duration,
                       .fade = std::max(sound.fade, audio::quickest_fade)},
          .age_before = to_seconds(frame.age_ticks - earshot.step),
          .age = frame.age};
}

/// Goes through an effect as a frame's painter does.
class SoundGatherer {
 public:
  SoundGatherer(Ticks now, const Earshot& earshot, std::vector<audio::Voice>& out)
      : now_(now), before_(now - earshot.step), earshot_(earshot), out_(out) {}

  void gather(const Rendition& whole) const {
    for (const EffectLayer& layer : whole.play.effect().layers) {
      if (!layer.is_muted && makes_sound(layer)) {
        visit_rounds(whole, layer, before_, now_, [&](const Rendition& round) {
          visit_plays(round, layer, before_, now_, [&](const LayerPlay& play) { gather(play); });
        });
      }
    }
  }

 private:
  void gather(const LayerPlay& play) const {
    const Ticks start = play.instance.start + play.timing.start;
    const Ticks overdue = before_ - start - play.timing.duration;
    const Ticks overhang = play.layer.included ? to_ticks(longest_sound_fade) : 0;
    if (now_ < start || (overdue >= 0 && overdue >= play.play.tail(play.layer) + overhang)) {
      return;
    }
    const LayerFrame frame(play, now_, earshot_.ears.position);
    if (play.layer.included) {
      visit_included(play, frame, [&](const Rendition& inner) { gather(inner); });
      return;
    }
    SoundLayer sound;
    frame.evaluate(&sound);
    audio::Voice& voice = out_.emplace_back(voice_of(sound, frame, earshot_));
    voice.id = std::uint64_t{hash_name(play.layer.full_id)} << 32U | frame.layer_dice().key;
  }

  Ticks now_;
  Ticks before_;
  const Earshot& earshot_;
  std::vector<audio::Voice>& out_;
};

}  // namespace

float pan_toward(const Placement& ears, dvec3 place) {
  const vec3 way = glm::conjugate(ears.rotation) * vec3(place - ears.position);
  return widest_pan * way.x / std::hypot(glm::length(way), surround_distance);
}

void hear_effect(const Effect& effect, const EffectInstance& instance, Ticks now,
                 const EffectHost& host, const Earshot& earshot, std::vector<audio::Voice>& out) {
  Play play(effect.data(), effect.geometry(instance), effect.data().gains);
  SoundGatherer(now, earshot, out).gather(Rendition(instance, host, play));
}

}  // namespace cantrip
