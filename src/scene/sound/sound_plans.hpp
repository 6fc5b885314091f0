// The `sound.` entities of a scenario, as they were read.
#pragma once

#include <optional>

#include "audio/voice.hpp"
#include "scenario/phrase.hpp"
#include "schema/field.hpp"

namespace cantrip {

// In seconds.
inline constexpr float longest_cue_delay = 30.0F;
inline constexpr float longest_cue_part = 30.0F;
inline constexpr float longest_thunder = 11.0F;
inline constexpr float longest_thunder_delay = 20.0F;

/// A number of an entity's: a constant, or one of its formulas held to a range.
struct Dial {
  float constant = 0.0F;
  std::optional<std::size_t> formula;
  float least = 0.0F;
  float most = 0.0F;

  float highest() const { return formula ? most : constant; }
};

struct FilterPlan {
  audio::FilterKind kind = audio::FilterKind::lowpass;
  Dial frequency;
  Dial q{1.0F};
  Dial decibels;
};

enum class SoundSource { white, brown, osc, pink };
enum class SoundWave { sine, triangle, square, sawtooth };

audio::Timbre timbre_of(SoundSource source, SoundWave wave);

struct MasterPlan {
  float gain = 1.0F;
  bool is_muted = false;
};

/// What beds and cues have alike.
struct Voicing {
  std::vector<Phrase> formulas;
  std::optional<Phrase> when;
  Dial gain{1.0F};
  Dial pitch{1.0F};
  Dial pan;
};

struct BedPlan {
  SoundSource source = SoundSource::white;
  SoundWave wave = SoundWave::sine;
  float frequency = 440.0F;
  float smooth = 0.1F;
  float width = 0.0F;

  Voicing voicing;
  std::vector<FilterPlan> filters;
};

/// A tone, a noise or a shot, or else thunder.
struct CuePart {
  audio::Timbre timbre = audio::Timbre::white;
  Dial frequency{440.0F};
  Dial slide;  ///< Where a wave's pitch ends, or a noise's first filter. With 0, it stays.
  std::vector<FilterPlan> filters;
  Dial seconds{0.3F};                         ///< Unless it has points.
  std::vector<std::array<Dial, 2>> envelope;  ///< Times and levels.
  std::optional<Dial> thunder_distance;

  Dial gain{1.0F};
  Dial delay;
  Dial pan;
};

struct SoundCuePlan {
  float echo = 0.0F;

  std::vector<Phrase> on;
  std::optional<std::array<double, 2>> every;
  Voicing voicing;
  std::vector<CuePart> parts;
};

Fields fields(Tag<MasterPlan>);
Fields fields(Tag<BedPlan>);
Fields fields(Tag<SoundCuePlan>);

}  // namespace cantrip
