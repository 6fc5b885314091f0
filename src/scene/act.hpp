#pragma once

#include <cstdint>
#include <vector>

#include "core/level.hpp"
#include "fx/effect.hpp"

namespace cantrip {

enum class Verb : std::uint8_t {
  cast,
  hold,
  dismiss,
  clear,
  walk,
  change_pace,  ///< The walk goes on at the speed that its parameter now has.
  place,        ///< It stands somewhere else at once.
};

/// Something that the caster is told to do, live or by a take.
struct Act {
  Verb verb = Verb::cast;
  const Effect* effect = nullptr;  ///< What is cast, held or dismissed.
  dvec2 at{0.0};                   ///< A cast's target, or a walk's direction, as (x, z).
  std::vector<dvec2> path;         ///< A stroke, which ends at `at`. If empty, a gentle curve.
  bool is_accepted = false;        ///< Already, by earlier rules, so no range or cooldown stops it.
  float heading = 0.0F;            ///< The yaw that it is placed with.
};

inline bool has_shape(const Effect& effect, CastShape shape) {
  return effect.cast() != nullptr && effect.cast()->shape == shape;
}

inline bool is_boost(const Effect& effect) {
  return has_shape(effect, CastShape::self);
}

inline bool carries_caster(const Effect& effect) {
  return has_shape(effect, CastShape::stroke) && effect.cast()->carries;
}

}  // namespace cantrip
