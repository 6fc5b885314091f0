#pragma once

#include <memory>

#include "scene/sound/dials.hpp"
#include "scene/sound/ringing.hpp"

namespace cantrip {

/// A `sound.cue` of a scene.
class SoundCue {
 public:
  /// `kinds` are those that its `on` names. Its expressions read their fields.
  SoundCue(const SoundCuePlan& plan, uint seed, std::vector<SceneEventKind> kinds,
           const SceneScope& scope, Report& report);

  bool hears(std::string_view source, std::string_view name) const;

  /// Stops it hearing what another cue does.
  void give_way_to(const SoundCue& other);

  /// Starts its parts for each of a block's events that it hears, and each time that `every` comes.
  void set_off(std::span<const SceneEvent> events, Dice dice, Ticks after, Ticks until,
               std::vector<Ringing>& out) const;

  /// For how long after an event it may still be heard.
  double memory_seconds() const;

 private:
  /// `share` is how far through the block.
  void play(Dice dice, double share, std::vector<Ringing>& out) const;
  Ringing ringing_of(const CuePart& part, Dice dice) const;
  audio::Envelope envelope_of(const CuePart& part, Dice dice) const;

  SoundCuePlan plan_;
  uint seed_;
  std::vector<SceneEventKind> kinds_;
  std::unique_ptr<const SceneEvent*> event_;  ///< What its expressions read, while it plays one.
  Dials dials_;
};

}  // namespace cantrip
