#pragma once

#include "flash/analyser.hpp"
#include "flash/tally.hpp"
#include "flash/transitions.hpp"

namespace cantrip {

/// Holds one kind of flash to the limits on count and area.
class FlashJudge {
 public:
  FlashJudge(FlashKind kind, FlashStandard standard, uvec2 size);

  /// Takes the frame that is shown from `time` to `until`, and marks what flashes too often.
  FlashRisk advance(double time, double until, const Transitions& transitions, BitPlane& marked);

  const std::vector<FlashFailure>& failures() const { return failures_; }

 private:
  std::size_t area_with(uint transitions, std::size_t wanted);
  FlashRisk risk_of(uint transitions, std::size_t area) const;
  FlashRisk nearest_miss(std::size_t area_too_often);
  uint most_transitions();
  FlashRisk fail(std::size_t area, double until);

  FlashKind kind_;
  uvec2 field_;
  std::size_t limit_;  ///< The most pixels of a field that may flash.
  uint fine_width_;
  TransitionTally tally_;
  BitPlane active_;
  BitPlane chosen_;
  uint last_most_;
  std::vector<FlashFailure> failures_;
};

}  // namespace cantrip
