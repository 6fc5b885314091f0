#pragma once

#include <optional>
#include <span>
#include <vector>

#include "fx/effect.hpp"

namespace cantrip {

/// An effect that was played. Only `ready` was decided by a parameter: all else about its size and
/// timing is derived each frame, so that an edit reshapes it.
struct Cast {
  const Effect* effect = nullptr;
  EffectInstance instance;
  float heading = 0.0F;  ///< The yaw that faces its target.
  Ticks ready = 0;       ///< When its cooldown ends.
  Ticks end = 0;         ///< Effect::end_of, which CastLog::refresh keeps current.

  Ticks start() const { return instance.start; }
  float age(Ticks time) const { return static_cast<float>(to_seconds(time - start())); }
};

/// Of casts in order of time, those that have begun by `time`.
std::span<const Cast> begun_by(std::span<const Cast> casts, Ticks time);

/// Of casts in order of time, those that began within the `seconds` up to `time`.
std::span<const Cast> begun_within(std::span<const Cast> casts, Ticks time, double seconds);

/// The distance between two points, seen from above.
double level_distance(dvec3 from, dvec3 to);

/// Every cast that was accepted, and the rules that accept one.
class CastLog {
 public:
  explicit CastLog(uint seed) : seed_(seed) {}

  /// Why the effect's rules, as they are now, refuse a cast. An effect with none refuses nothing.
  std::optional<Diagnostic> refusal(const Effect& effect, Ticks time, dvec3 from, dvec3 to) const;

  void add(const Effect& effect, Ticks time, dvec3 from, dvec3 to);

  /// The cast of an effect whose cooldown is running at `time`, or null.
  const Cast* cooling(const Effect& effect, Ticks time) const;

  /// Notes that an effect's parameters have changed, so the ends of its casts may have moved.
  void mark_edited(const Effect& effect);

  /// Works out those ends again. Between edits, a dead cast costs a frame one comparison.
  void refresh();

  /// Casts of abilities, which the caster acts and the camera follows, in order of time.
  std::span<const Cast> thrown() const { return thrown_; }

  /// Calls `visit(cast)` for each cast that is alive, thrown or not.
  template <typename Visit>
  void for_each_alive(Ticks time, Visit visit) const {
    for (const std::vector<Cast>* casts : {&placed_, &thrown_}) {
      for (const Cast& cast : begun_by(*casts, time)) {
        if (time < cast.end) {
          visit(cast);
        }
      }
    }
  }

 private:
  uint seed_;
  std::vector<Cast> thrown_;
  std::vector<Cast> placed_;
  std::vector<const Effect*> edited_;
};

}  // namespace cantrip
