// The strengths of a beat at which a layer that plays on it is costed and timed.
#pragma once

#include <cmath>
#include <cstdint>

namespace cantrip {

class Play;
struct EffectData;
struct EffectLayer;
struct LayerTiming;

/// There is one more strength than this, evenly from 0 to 1.
inline constexpr int strength_steps = 16;

inline float strength_at(int step) {
  return static_cast<float>(step) / strength_steps;
}

/// The nearest of them.
inline float stepped_strength(float strength) {
  return std::round(strength * strength_steps) / strength_steps;
}

/// The first step that a layer is tried at, on the way to the last. It is the last unless the
/// layer plays on a beat, and reads its strength in its timing or its type's fields.
int weakest_step(const EffectLayer& layer);

/// Whether a layer may end at another time on a weaker beat. It has been entered, with `timing`.
bool end_follows_strength(Play& play, const EffectLayer& layer, const LayerTiming& timing);

/// The plays that it takes to try every layer at its strengths, within each try of its includes.
std::uint64_t count_tries(const EffectData& effect);

/// Enough for the most layers of one file, all on beats.
inline constexpr std::uint64_t most_tries = 20'000;

}  // namespace cantrip
