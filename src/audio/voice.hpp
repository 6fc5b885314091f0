// What there is to hear, as plain data. A mixer is given a new list of voices for each block, as a
// renderer is given a draw list for each frame.
#pragma once

#include <array>

#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip::audio {

inline constexpr int sample_rate = 48'000;
inline constexpr Ticks ticks_per_sample = ticks_per_second / sample_rate;

/// A block is one step of the history's grid.
inline constexpr int block_samples = sample_rate / history_rate;
inline constexpr Ticks ticks_per_block = ticks_per_second / history_rate;
inline constexpr double block_seconds = 1.0 / history_rate;

/// Left and right, with full scale at 1.
using Stereo = vec2;
using SoundBlock = std::array<Stereo, block_samples>;

inline constexpr float lowest_frequency = 1.0F;
inline constexpr float highest_frequency = 22'000.0F;

enum class Timbre {
  white,
  pink,
  brown,
  sine,
  triangle,
  square,
  sawtooth,
  bell,
  crackle,
  bubbles,
  chimes
};

constexpr bool is_noise(Timbre timbre) {
  return timbre <= Timbre::brown;
}

constexpr bool is_wave(Timbre timbre) {
  return timbre >= Timbre::sine && timbre <= Timbre::sawtooth;
}

constexpr bool is_grainy(Timbre timbre) {
  return timbre >= Timbre::crackle;
}

enum class FilterKind {
  none,
  lowpass,
  highpass,
  bandpass,
  notch,
  allpass,
  peaking,
  lowshelf,
  highshelf
};

/// As a BiquadFilterNode of the Web Audio API has them.
struct FilterSetting {
  FilterKind kind = FilterKind::none;
  float frequency = 350.0F;
  float q = 1.0F;         ///< Of a lowpass or a highpass, its gain at the cut-off in decibels.
  float decibels = 0.0F;  ///< Of a peak or a shelf.

  bool operator==(const FilterSetting&) const = default;
};

inline constexpr std::size_t most_filters = 4;
using FilterChain = std::array<FilterSetting, most_filters>;

// In seconds. Nothing starts or stops faster, so nothing clicks.
inline constexpr float quickest_rise = 0.001F;
inline constexpr float quickest_fade = 0.008F;

/// A voice's level by its age in seconds. It rises in a line or an ease, and falls as struck things
/// do: fast at first, and reaching its end without a corner.
struct Envelope {
  static constexpr std::size_t most_points = 16;

  float rise = 0.0F;
  double hold = max_seconds;  ///< The age at which the fade starts.
  float fade = 0.0F;

  /// Ages and levels, in order, which multiply that. They start from silence at age 0.
  std::array<vec2, most_points> points{};
  std::size_t point_count = 0;

  double end() const { return hold + fade; }
  float at(double age) const;

  bool operator==(const Envelope&) const = default;
};

/// One sound as it is at the end of a block. Its numbers glide there from those of the block
/// before.
struct Voice {
  std::uint64_t id = 0;  ///< The same for as long as it sounds. It seeds its noise.
  Timbre timbre = Timbre::white;

  float frequency = 440.0F;
  float aimed_frequency = 440.0F;  ///< The same before any smoothing. See `Phase`.
  float detune = 0.0F;             ///< Cents between the two copies of a wave.
  float rate = 0.0F;               ///< Grains a second.
  float ring = 0.1F;               ///< How long a grain lasts, or the overtones of a bell.
  FilterChain filters{};
  float drive = 0.0F;  ///< Saturation, after the filters.

  float gain = 0.0F;
  float pan = 0.0F;    ///< From -1, all left, to 1.
  float width = 0.0F;  ///< From 0, the same in both ears, to 1.
  float echo = 0.0F;   ///< The share that goes to the reverb.

  Envelope envelope;
  double age_before = 0.0;  ///< At the block's start. Negative if it begins within the block.
  double age = 0.0;

  bool operator==(const Voice&) const = default;
};

}  // namespace cantrip::audio
