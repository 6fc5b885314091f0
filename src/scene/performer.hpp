#pragma once

#include "action/scheduler.hpp"

namespace cantrip {

/// Rehearses a scene's action from time 0, on an actor that stands where the caster would.
///
/// A scheduler only goes forward. So after a step back or an edit the action is started again, part
/// of the way through, which gives just what playing it from its start would have.
class Performer {
 public:
  Performer(Scheduler& scheduler, const EffectHost& host) : scheduler_(scheduler), host_(host) {}

  /// With null, nothing is played.
  void stage(std::shared_ptr<const Action> action);
  const Action* action() const { return action_.get(); }

  /// Starts the action at the scheduler's time, unless it is playing for this revision already.
  void enter(uint seed, std::uint64_t revision);
  void leave();

  ActorHandle actor() const { return actor_; }
  ActionHandle handle() const { return handle_; }

  /// At the scheduler's time.
  uint living_cues() const;
  void draw_model(DrawList& out) const;

 private:
  dvec3 target() const;

  Scheduler& scheduler_;
  const EffectHost& host_;
  std::shared_ptr<const Action> action_;
  ActorHandle actor_;
  ActionHandle handle_;
  std::uint64_t revision_ = 0;
};

}  // namespace cantrip
