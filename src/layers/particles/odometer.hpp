#pragma once

#include <optional>

#include "layers/particles/emission.hpp"

namespace cantrip {

/// The births of one step of history in which the anchor moved.
struct BirthStride {
  uint lap = 0;
  std::int64_t first_index = 0;  ///< Among the births of its lap.
  Ticks first_birth = 0;
  Births births;  ///< From that time.
};

/// Finds the births that lie at even distances along the anchor's path.
///
/// Measuring the path from the layer's start would cost more with age. So time is cut into laps,
/// and the births of each lie at whole spacings from a mark that its dice set. A lap begins where
/// the one before it left off, and slips to its own marks over its first few births. It thus
/// depends on the length of that one lap, and on nothing earlier.
class Odometer {
 public:
  /// It may also give births of the step that `since` is in.
  Odometer(const Emission& emission, Ticks since);

  /// The next step that has births, up to the present.
  std::optional<BirthStride> next();

  /// Within any span, whatever the anchor does.
  static std::int64_t most_births(const Particles& peaks, Ticks span);

  /// The most laps that have a part in such a span.
  static std::int64_t most_laps(Ticks span);

 private:
  double mark_of(Ticks lap) const;
  void begin_lap();

  /// A particle is born wherever this is a whole number.
  double reading() const;

  const Emission& emission_;
  Ticks since_;
  Ticks end_;
  Ticks lap_length_;
  Ticks lap_;
  Ticks time_;
  dvec3 place_;
  double mark_;
  double slip_ = 0.0;      ///< How far the lap began from its mark: half a spacing at most.
  double spacings_ = 0.0;  ///< Travelled in this lap.
};

}  // namespace cantrip
