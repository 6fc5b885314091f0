#pragma once

#include <memory>
#include <optional>
#include <span>

#include "action/action.hpp"
#include "action/event.hpp"
#include "action/lent_pose.hpp"
#include "action/options.hpp"
#include "action/scheduler/scene_limits.hpp"

namespace cantrip {

struct SchedulerState;

/// The moments of a playing effect, on its own clock: its actor's, unless it continues.
struct EffectTimes {
  Ticks start = 0;
  Ticks impact = 0;
  Ticks ending = 0;  ///< Of its emission.
  Ticks end = 0;     ///< Of its tail.
};

/// A playing effect, as an editor looks into it (fx/inspect.hpp).
using EffectVisitor = std::function<void(const Effect& effect, const EffectInstance& instance,
                                         Ticks now, const EffectHost& host)>;

/// For a host that owns an effect or an action some other way, and keeps it while it plays.
template <typename Thing>
std::shared_ptr<const Thing> lent(const Thing& thing) {
  return {std::shared_ptr<void>(), &thing};
}

struct SchedulerCounts {
  std::size_t actors = 0;
  std::size_t actions = 0;
  std::size_t effects = 0;
};

/// Plays actions and effects on a game's clock. In each frame, the game moves its actors and
/// supplies its inputs, calls `advance` once, and then `draw`. docs/scheduler.md has the rules.
///
/// No call throws for bad input, and each may be made from inside the listener. One thread at a
/// time may use a scheduler. Effects and actions may be shared with those on other threads.
/// An effect that is edited or reloaded in place reshapes whatever plays it.
class Scheduler {
 public:
  explicit Scheduler(const SchedulerOptions& options = {});
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  // The clock.

  /// Inside the listener, the time of its event.
  Ticks now() const;

  /// Tells the listener of each boundary up to and including the new time. If that throws, the
  /// step is still finished, and the first exception is then thrown on.
  Status advance(Ticks step);

  /// For an editor: puts the clock back. Effects stay as they are in time. Actions vanish, and are
  /// to be started again part of the way through.
  Status rewind(Ticks time);

  /// There is one listener. An empty one is none.
  void listen(ActionListener listener, Interest interest = {});

  // Actors.

  Made<ActorHandle> add_actor(const ActorOptions& options = {});

  /// With all that plays on it.
  Status remove(ActorHandle actor);

  /// Where it will be at the end of the next `advance`. It goes there evenly.
  Status move(ActorHandle actor, const Placement& place);

  /// It is there now, and nothing is laid along the way.
  Status teleport(ActorHandle actor, const Placement& place);

  Status pause(ActorHandle actor, bool is_paused = true);

  /// How fast its clock runs, from 0 to 100.
  Status set_rate(ActorHandle actor, float rate);

  /// A hit-stop: its clock runs at `rate` for exactly `length` of the scheduler's.
  Status slow(ActorHandle actor, float rate, Ticks length);

  /// Its pose at the end of the next `advance`, or the first time now. Its actions then keep their
  /// timing, and find their anchors in this rig by name.
  Status lend_pose(ActorHandle actor, const LentPose& pose);

  /// Forgets its rig, so that one of another shape can be lent.
  Status take_back_rig(ActorHandle actor);

  // Actions.

  /// Refused while another action drives the actor's rig.
  Made<ActionHandle> start(ActorHandle actor, std::shared_ptr<const Action> action,
                           const StartOptions& options = {});

  /// Cancels that other action first, unless the new one is refused.
  Made<ActionHandle> replace(ActorHandle actor, std::shared_ptr<const Action> action,
                             const StartOptions& options = {});

  /// Ends its motion and its cues now, and lets them drain. What has been thrown still lands.
  Status stop(ActionHandle action);

  /// It and its cues vanish.
  Status cancel(ActionHandle action);

  Status request_impact(ActionHandle action, const ImpactRequest& request);

  /// The beam's ends for the end of the next `advance`, or the first time for now.
  Status supply_beam(ActionHandle action, const BeamInput& input);

  // Effects, whether they are spawned or are cues.

  Made<EffectHandle> spawn(std::shared_ptr<const Effect> effect, const SpawnOptions& options = {});

  /// As for an actor. Only an effect that was spawned without one can be moved.
  Status move(EffectHandle effect, const Placement& place);
  Status teleport(EffectHandle effect, const Placement& place);

  /// Sets one of its effect's `params` for it alone. That reshapes all of it, as an edit does.
  Status set_param(EffectHandle effect, std::string_view name, const Value& value);

  /// Ends its emission now, and lets it drain.
  Status stop(EffectHandle effect);
  Status cancel(EffectHandle effect);

  /// For a host that keeps its own record of casts: plays an instance exactly as it is, on an actor
  /// that has a host. It stays until it is cancelled, and what it points to must stay as long.
  Made<EffectHandle> play(ActorHandle actor, std::shared_ptr<const Effect> effect,
                          const EffectInstance& instance, std::uint64_t tag = 0);

  /// Gives such an effect another instance. What has been told of it is not told again.
  Status revise(EffectHandle effect, const EffectInstance& instance);

  // All of it.

  /// Adds `by` to every place that it holds, past ones too, as when a game moves its origin.
  Status shift_origin(dvec3 by);

  /// Cancels every action and effect. The actors and the clock stay.
  void reset();

  /// Lets go of everything, and tells of nothing. Every later call is refused.
  void dispose();

  /// Adds every living effect, held to the limits. Once it has grown, this allocates nothing.
  void draw(DrawList& out, const SceneLimits& limits = {});

  /// Adds the posed model of an actor whose rig is not lent, if it has one.
  Status draw_model(ActorHandle actor, DrawList& out);

  // Questions. A stale handle gives nothing.

  bool holds(ActorHandle actor) const;
  bool holds(ActionHandle action) const;
  bool holds(EffectHandle effect) const;
  SchedulerCounts counts() const;

  /// The action that drives its rig.
  ActionHandle driver_of(ActorHandle actor) const;

  /// Null before the cue starts, and after it retires.
  EffectHandle effect_of(ActionHandle action, std::string_view cue) const;
  ActorHandle actor_of(EffectHandle effect) const;

  /// How far into an action its actor's clock is.
  std::optional<Ticks> time_in(ActionHandle action) const;
  std::optional<EffectTimes> times_of(EffectHandle effect);

  /// In the world, now.
  std::optional<Placement> place_of(EffectHandle effect);
  std::optional<Placement> place_of(ActorHandle actor, std::string_view anchor = {});

  /// The names of its rig's joints.
  std::vector<std::string> anchors_of(ActorHandle actor) const;

  /// model_from_node for each node of its model, until the next call. Empty if its rig is lent.
  std::span<const mat4> pose_of(ActorHandle actor);

  /// The visitor must not call the scheduler.
  Status visit(EffectHandle effect, const EffectVisitor& visitor);

 private:
  std::shared_ptr<SchedulerState> state_;  ///< Shared, so that the listener can destroy this.
};

}  // namespace cantrip
