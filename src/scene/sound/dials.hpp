#pragma once

#include "core/dice.hpp"
#include "scenario/scope.hpp"
#include "scene/sound/sound_plans.hpp"

namespace cantrip {

/// The formulas of a bed or a cue, compiled.
class Dials {
 public:
  Dials() = default;
  Dials(const Voicing& voicing, const SceneScope& scope, Report& report, const Asking& asking = {});

  bool is_on(Dice dice) const { return is_true(when_.evaluate(dice.key)); }

  /// Each formula has rolls of its own. One that comes to no number gives the dial's constant.
  float read(const Dial& dial, Dice dice) const;

  audio::FilterChain read(std::span<const FilterPlan> filters, Dice dice) const;

 private:
  Query when_{Datum(true)};
  std::vector<Query> formulas_;
};

}  // namespace cantrip
