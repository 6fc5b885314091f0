#pragma once

#include "action/rig/figures.hpp"
#include "action/scheduler/world_clock.hpp"

namespace cantrip {

/// A model, and the actions that have driven it one after another. Times are its actor's.
class DrivenRig {
 public:
  DrivenRig() = default;
  explicit DrivenRig(std::shared_ptr<const Model> model) : rest_model_(std::move(model)) {}

  /// Null if the actor has none.
  const Model* model() const;

  /// Whether an action's model has the same nodes, so that an anchor means the same in both.
  bool suits(const Action& action) const;

  /// Hands the rig to an action at `now`. The action began at `start`.
  void drive(const Action& action, Ticks start, Ticks now, Figures& figures);

  /// The pose of that time stays.
  void release(Ticks time);

  /// It must have a model.
  RigMoment moment_at(Ticks time) const { return moment_at(time, time); }

  /// The same, had whatever drove it at `driven_at` been driving it at that time.
  RigMoment moment_at(Ticks time, Ticks driven_at) const;

  void forget_before(Ticks time);

 private:
  struct Timing {
    Ticks from = never;
    Ticks start = 0;
    Ticks released = never;
    RigMoment first;  ///< At its start.

    RigMoment moment_at(Ticks time) const;
  };

  /// It outlasts its action, and so holds only what the pose needs.
  struct Drive : Timing {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Choreography> motion;
    std::unique_ptr<const Pose> before;
  };

  Timing latest_;  ///< A copy of the last drive's, so that a frame need not reach for that.
  std::vector<Drive> drives_;
  std::shared_ptr<const Model> rest_model_;  ///< Shown before the first.
};

}  // namespace cantrip
