#pragma once

#include <optional>
#include <vector>

#include "scene/cast_log.hpp"
#include "scene/globals.hpp"
#include "scene/performer.hpp"
#include "scene/timeline.hpp"
#include "scene/travel.hpp"

namespace cantrip {

/// All that was done in a scene and what came of it: the edits, the clock, the casts and the
/// caster's way. What is done before the last act has the later ones decided again, in order, so
/// the outcome never depends on the order in which they were given.
class History {
 public:
  /// Effects may be added to `effects`, or taken out, only just after `restart`.
  History(uint seed, const EffectHost& host, const Ground& ground, std::vector<Effect>& effects);
  History(const History&) = delete;
  History& operator=(const History&) = delete;

  /// Takes the parameters as they are for the starting values.
  void begin();

  /// Forgets all that has happened. Each parameter goes back to what it was before any edit.
  void restart(uint seed);

  /// Brings the parameters, the casts and the scheduler to `time`.
  void seek(Ticks time);

  /// Brings only the parameters there.
  void seek_parameters(Ticks time);

  /// Throws bad input, and changes nothing, if the setting is not allowed.
  void set(Ticks time, const Parameter& parameter, const Setting& setting);

  /// Carries out an act, or says why not.
  std::optional<Diagnostic> perform(Ticks time, const Act& act);

  /// The times of the edits and the acts, in order and each once. Nothing is decided between them.
  std::vector<Ticks> turning_points() const;

  /// Goes up with each act and each change of a parameter, from 1.
  std::uint64_t revision() const { return 1 + acts_ + timeline.changes(); }

  // Parameters.
  Globals globals;
  Gains gains;
  Variants variants;
  TravelStyle travel_style;

  // Read these freely. They change only through the functions above.
  Timeline timeline;
  WorldClock clock;
  Scheduler scheduler;  ///< Its time is the world's.
  CastLog casts;
  Travel travel;
  Performer performer;

 private:
  struct TimedAct {
    Ticks time = 0;
    std::size_t casts_before = 0;
    Act act;
  };

  std::optional<Diagnostic> apply(Ticks time, const Act& act);
  std::optional<Diagnostic> cast(const Act& act);
  std::optional<Diagnostic> hold(const Effect& effect);
  std::vector<TimedAct> take_back_after(Ticks time);
  void redo(std::span<const TimedAct> acts, Ticks then_seek);

  std::vector<Effect>& effects_;
  std::optional<std::pair<Gains, Variants>> applied_to_effects_;
  std::vector<TimedAct> other_acts_;  ///< A cast is its own record.
  std::uint64_t acts_ = 0;
};

}  // namespace cantrip
