#pragma once

#include <string_view>

#include "core/hash.shared.h"

namespace cantrip {

/// FNV-1a. It makes a seed from a name, so that moving a layer in its file does not reroll it.
constexpr uint hash_name(std::string_view name) {
  uint value = 2166136261U;
  for (const char letter : name) {
    value = (value ^ static_cast<unsigned char>(letter)) * 16777619U;
  }
  return value;
}

/// Randomness without a stream: a roll depends on the key and the roll's number, and on nothing
/// that was rolled before.
struct Dice {
  uint key = 0;

  /// The dice of one piece of this thing.
  Dice of(uint index) const { return {hash(key, index)}; }

  /// In [0, 1).
  float roll(uint number) const { return unit_float(hash(key, number)); }

  /// In [-1, 1).
  float signed_roll(uint number) const { return 2.0F * roll(number) - 1.0F; }

  float between(uint number, float low, float high) const {
    return low + (high - low) * roll(number);
  }
};

/// Smooth noise along one axis, in [-1, 1], with about one feature for each unit of `x`.
inline float wander(Dice dice, double x) {
  const double cell = std::floor(x);
  const auto index = static_cast<uint>(static_cast<std::int64_t>(cell));
  const float blend = ease_smooth(static_cast<float>(x - cell));
  return glm::mix(dice.signed_roll(index), dice.signed_roll(index + 1), blend);
}

}  // namespace cantrip
