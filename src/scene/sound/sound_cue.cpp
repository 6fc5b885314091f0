#include "scene/sound/sound_cue.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_ringing = 512;

/// In seconds. A pure tone that starts faster has a tick in it.
constexpr float cue_rise = 0.003F;

/// Null if there is no event, or it lacks the field.
Datum field_of(const SceneEvent* event, const std::string& name) {
  if (event == nullptr) {
    return {};
  }
  const auto found = std::ranges::find(event->fields, name, &SceneEvent::Detail::name);
  if (found != event->fields.end()) {
    return found->value;
  }
  return name == "event" ? event->name : name == "of" ? event->source : Datum();
}

}  // namespace

SoundCue::SoundCue(const SoundCuePlan& plan, uint seed, std::vector<SceneEventKind> kinds,
                   const SceneScope& scope, Report& report)
    : plan_(plan),
      seed_(seed),
      kinds_(std::move(kinds)),
      event_(std::make_unique<const SceneEvent*>()) {
  std::vector<std::string> names{"event", "of"};
  for (const SceneEventKind& kind : kinds_) {
    std::ranges::copy_if(kind.fields, std::back_inserter(names),
                         [&](const auto& name) { return std::ranges::count(names, name) == 0; });
  }
  const auto find = [&](std::string_view name, bool /*is_optional*/) -> Gauge {
    if (std::ranges::count(names, name) == 0) {
      return {};
    }
    return [event = event_.get(), field = std::string(name)] { return field_of(*event, field); };
  };
  const Vocabulary own{find, [&] { return names; }};
  dials_ = Dials(plan.voicing, scope, report, {.own_names = &own});
}

bool SoundCue::hears(std::string_view source, std::string_view name) const {
  return std::ranges::any_of(kinds_, [&](const SceneEventKind& kind) {
    return kind.name == name && kind.source == source;
  });
}

void SoundCue::give_way_to(const SoundCue& other) {
  std::erase_if(kinds_,
                [&](const SceneEventKind& kind) { return other.hears(kind.source, kind.name); });
}

double SoundCue::memory_seconds() const {
  float longest = 0.0F;
  for (const CuePart& part : plan_.parts) {
    float length =
        part.thunder_distance ? longest_thunder_delay + longest_thunder : part.seconds.highest();
    for (const auto& [time, level] : part.envelope) {
      length = std::max(length, time.highest());
    }
    longest = std::max(longest, part.delay.highest() + length);
  }
  return longest;
}

audio::Envelope SoundCue::envelope_of(const CuePart& part, Dice dice) const {
  if (part.envelope.empty()) {
    const float fade = std::max(dials_.read(part.seconds, dice) - cue_rise, audio::quickest_fade);
    return {.rise = cue_rise, .hold = cue_rise, .fade = fade};
  }
  audio::Envelope envelope{.rise = cue_rise, .fade = audio::quickest_fade};
  float latest = 0.0F;
  for (const auto& [time, level] : part.envelope) {
    latest = std::max(dials_.read(time, dice), latest + (latest > 0.0F ? 0.001F : 0.0F));
    envelope.points[envelope.point_count++] = {latest, dials_.read(level, dice)};
  }
  envelope.hold = latest;
  return envelope;
}

Ringing SoundCue::ringing_of(const CuePart& part, Dice dice) const {
  const Voicing& voicing = plan_.voicing;
  Ringing ringing;
  audio::Voice& voice = ringing.voice;
  voice = {.timbre = part.timbre,
           .frequency = dials_.read(part.frequency, dice),
           .filters = dials_.read(part.filters, dice),
           .gain = dials_.read(voicing.gain, dice) * dials_.read(part.gain, dice),
           .pan = dials_.read(voicing.pan, dice) + dials_.read(part.pan, dice),
           .echo = plan_.echo,
           .envelope = envelope_of(part, dice)};
  voice.pan = std::clamp(voice.pan, -1.0F, 1.0F);
  if (const float end = dials_.read(part.slide, dice); end >= audio::lowest_frequency) {
    ringing.slide =
        end / (audio::is_noise(part.timbre) ? voice.filters[0].frequency : voice.frequency);
  }
  const float pitch = dials_.read(voicing.pitch, dice);
  voice.frequency *= pitch;
  for (audio::FilterSetting& filter : voice.filters) {
    filter.frequency *= pitch;
  }
  ringing.first_age = -dials_.read(part.delay, dice);
  return ringing;
}

void SoundCue::play(Dice dice, double share, std::vector<Ringing>& out) const {
  if (out.size() >= most_ringing || !dials_.is_on(dice)) {
    return;
  }
  for (uint index = 0; index < plan_.parts.size(); ++index) {
    const CuePart& part = plan_.parts[index];
    Ringing ringing = ringing_of(part, dice);
    ringing.voice.id = std::uint64_t{dice.key} << 32U | hash(seed_, index);
    ringing.first_age -= share * audio::block_seconds;
    if (part.thunder_distance) {
      add_thunder(ringing, dials_.read(*part.thunder_distance, dice), dice.of(~index), out);
    } else {
      out.push_back(ringing);
    }
  }
}

void SoundCue::set_off(std::span<const SceneEvent> events, Dice dice, Ticks after, Ticks until,
                       std::vector<Ringing>& out) const {
  const Dice own = dice.of(seed_);
  const auto play_at = [&](Ticks time, uint number) {
    const Dice then = own.of(static_cast<uint>(time)).of(static_cast<uint>(time >> 32));
    play(then.of(number), to_seconds(time - after) / to_seconds(until - after), out);
  };
  uint heard = 0;
  for (const SceneEvent& event : events) {
    if (hears(event.source, event.name)) {
      *event_ = &event;
      play_at(event.time, ++heard);
    }
  }
  *event_ = nullptr;
  if (!plan_.every) {
    return;
  }

  // Each time strays from an even beat by up to a quarter of the range. So every gap lies within
  // the range, and any time is known without those before it.
  const auto [least, most] = *plan_.every;
  const double mean = 0.5 * (least + most);
  const auto first = std::max<std::int64_t>(std::llround(to_seconds(after) / mean), 1);
  for (std::int64_t beat = first; beat <= std::llround(to_seconds(until) / mean); ++beat) {
    const double stray = 0.25 * (most - least) * own.signed_roll(static_cast<uint>(beat));
    const Ticks time = to_ticks(static_cast<double>(beat) * mean + stray);
    if (time > after && time <= until) {
      play_at(time, 0);
    }
  }
}

}  // namespace cantrip
