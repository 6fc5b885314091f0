#pragma once

#include "scene/sound/dials.hpp"

namespace cantrip {

/// A `sound.bed` of a scene.
class SoundBed {
 public:
  SoundBed(const BedPlan& plan, uint seed, const SceneScope& scope, Report& report);

  /// Moves its voice on by a block, toward what its expressions now give. With none, it starts
  /// there.
  void follow(Dice dice, Ticks after, Ticks until, std::optional<audio::Voice>& voice) const;

  /// For how long its past is still heard.
  double memory_seconds() const;

 private:
  audio::Voice aim(Dice dice) const;

  BedPlan plan_;
  uint seed_;
  Dials dials_;
};

}  // namespace cantrip
