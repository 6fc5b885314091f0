#pragma once

#include <array>
#include <initializer_list>
#include <span>

#include "core/color.hpp"

namespace cantrip {

/// Two numbers that each piece of an effect rolls between.
struct Range {
  float min = 0.0F;
  float max = 0.0F;

  float at(float roll) const { return min + (max - min) * roll; }
  bool operator==(const Range&) const = default;
};

inline float blend(float from, float to, float t) {
  return from + (to - from) * t;
}

inline Color blend(Color from, Color to, float t) {
  return {glm::mix(from.rgba, to.rgba, t)};
}

/// A value that changes linearly between stops over 0 to 1. It is stored inline, so copying a
/// layer's fields never allocates.
template <typename Value>
struct Ramp {
  static constexpr uint max_stops = 8;

  struct Stop {
    float at = 0.0F;
    Value value{};
    bool operator==(const Stop&) const = default;
  };

  std::array<Stop, max_stops> storage{};
  uint count = 1;

  /// Evenly spaced stops: at least one, and at most `max_stops`.
  static Ramp even(std::initializer_list<Value> values) {
    Ramp ramp;
    ramp.count = 0;
    const float last = std::max(static_cast<float>(values.size()) - 1.0F, 1.0F);
    for (const Value& value : values) {
      ramp.storage.at(ramp.count) = {static_cast<float>(ramp.count) / last, value};
      ++ramp.count;
    }
    return ramp;
  }

  /// In order of position.
  std::span<const Stop> stops() const { return {storage.data(), count}; }

  Value at(float t) const {
    for (uint index = 1; index < count; ++index) {
      const Stop& from = storage[index - 1];
      const Stop& to = storage[index];
      if (t < to.at) {
        return blend(from.value, to.value, progress(t, from.at, to.at - from.at));
      }
    }
    return storage[count - 1].value;
  }

  bool operator==(const Ramp& other) const { return std::ranges::equal(stops(), other.stops()); }
};

using Curve = Ramp<float>;
using Gradient = Ramp<Color>;

}  // namespace cantrip
