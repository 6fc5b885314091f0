#pragma once

#include <optional>

#include "fx/trajectory.hpp"

namespace cantrip {

/// A moment of a layer's own making, such as an arm's landing. Other layers can play on it.
struct Beat {
  uint kind = 0;     ///< An index into the type's `beat_names`.
  uint number = 0;   ///< Tells it from the others of its kind, and seeds what plays on it.
  double age = 0.0;  ///< Of the layer, from 0 to the end of its tail.
  dvec3 position{0.0};
  float strength = 1.0F;  ///< From 0 to 1.
  vec3 normal = up_axis;  ///< Of the surface that it fell on. What plays on it is tipped to that.
  std::optional<Trajectory>
      trajectory;  ///< If it lasts and moves. What plays on it then rides along.
};

/// Asks a layer for its beats between two ages. It may be given others too, in any order.
class BeatSink {
 public:
  BeatSink(double from_age, double to_age) : from(from_age), to(to_age) {}
  virtual ~BeatSink() = default;

  bool wants(double age) const { return age >= from && age <= to; }

  void add(const Beat& beat) {
    if (wants(beat.age)) {
      take(beat);
    }
  }

  const double from;
  const double to;

 private:
  virtual void take(const Beat& beat) = 0;
};

/// A sink that hands each beat to a function.
template <typename Visit>
class BeatVisitor final : public BeatSink {
 public:
  BeatVisitor(double from_age, double to_age, Visit visit)
      : BeatSink(from_age, to_age), visit_(visit) {}

 private:
  void take(const Beat& beat) override { visit_(beat); }

  Visit visit_;
};

}  // namespace cantrip
