#pragma once

#include <deque>

#include "action/scheduler/live.hpp"
#include "action/scheduler/pool.hpp"

namespace cantrip {

/// An actor's next boundary.
struct DueBoundary {
  Ticks time = never;  ///< The scheduler's.
  Boundary kind = Boundary::retirement;
  std::string_view cue_id;
  std::uint64_t serial = 0;

  LiveAction* action = nullptr;  ///< It is of this, or else of the effect.
  LiveEffect* effect = nullptr;
  int index = no_index;  ///< Of the action's cue, or the effect's layer.
  Status reason = Status::finished;
  bool is_told = true;

  /// Keeps whichever comes first.
  void offer(const DueBoundary& other);
};

/// The inside of a Scheduler. Its functions are in the file that heads each group. None of them
/// calls the listener but `advance_to`, which holds no reference to what the listener may release.
struct SchedulerState {
  explicit SchedulerState(const SchedulerOptions& given) : options(given) {}

  const Ground& ground() const {
    return options.ground != nullptr ? *options.ground : level_ground;
  }
  Moment now_of(const LiveActor& actor) const { return actor.clock.at(now); }

  /// What a call says of a handle that names nothing.
  Status absence() const { return is_disposed ? Status::disposed : Status::stale_handle; }

  // advance.cpp
  void advance_to(Ticks time);

  /// Has an actor looked at again, since its next boundary may have come nearer.
  void wake(LiveActor& actor);

  /// Tells the listener, before anything else, of what a call has retired.
  void give_notice(ActionEvent event);

  /// Whether one more action or effect may be started, with `count` of them there already.
  Status room_to_start(std::size_t count);

  uint seed_for_start(std::optional<uint> given) {
    return given.value_or(hash(options.seed, ++starts));
  }

  // actors.cpp
  LiveActor& add_actor(const ActorOptions& given);
  void begin_interval(LiveActor& actor);

  /// Finds where its attached effects are at the end of the interval, unless that is known.
  void sample_anchors(LiveActor& actor);

  /// After a change to where an actor is or will be: forgets what was worked out ahead.
  void disturb(LiveActor& actor);
  void note_jump(LiveActor& actor, LiveEffect& effect) const;
  void forget_past(LiveActor& actor) const;
  void drop_all_on(LiveActor& actor, Status reason);
  void release_if_idle(LiveActor& actor);

  // effects.cpp
  LiveEffect& add_effect(LiveActor& actor, std::shared_ptr<const Effect> effect);

  /// Works out its first place, and the cast that it is. `start` has its own start.
  void fasten(LiveEffect& live, const Fastening& fastening, Moment start,
              std::optional<dvec3> target);
  void retime(LiveEffect& live);
  void keep_up_with_edits(LiveEffect& live) {
    if (live.revision != live.effect->revision()) {
      retime(live);
    }
  }
  void stop_effect(LiveEffect& live);

  /// Gives notice of it, unless the reason is `ok`.
  void drop_effect(LiveEffect& live, Status reason);

  // effect_boundaries.cpp
  DueBoundary next_boundary(LiveEffect& live, LiveActor& actor);
  void pass_boundary(const DueBoundary& due, LiveEffect& live, ActionEvent& event);
  ActionEvent event_of(const LiveEffect& live, Boundary kind);

  // They are told of from that time on, if they are wanted.
  void tell_layers_from(LiveEffect& live, Ticks time) const;
  void tell_beats_from(LiveEffect& live, Ticks time) const;

  /// The first time on an effect's clock of which nothing can have been told.
  Ticks first_untold(const LiveEffect& live);

  /// After a change to its times or its params, which leaves it the same layers.
  void retime_beats(LiveEffect& live);

  // actions.cpp
  void stop_action(LiveAction& live);
  void drop_action(LiveAction& live, Status reason);
  void release_rig(LiveAction& live);

  // action_boundaries.cpp
  DueBoundary next_boundary(LiveAction& live, LiveActor& actor) const;
  void pass_boundary(const DueBoundary& due, LiveAction& live, ActionEvent& event);
  ActionEvent event_of(const LiveAction& live, Boundary kind) const;

  // cues.cpp
  LiveEffect& start_cue(LiveAction& live, int index, Ticks time);

  /// Times the cues that count from this one's end.
  void plan_followers(LiveAction& live, int index);

  /// It will never play, and nor will those that count from its end.
  void skip_cue(LiveAction& live, int index);

  // host_inputs.cpp
  void take_beam_inputs(LiveActor& actor);
  void check_beam_range(LiveEffect& beam, Moment moment);

  /// Null unless it is a beam that the game supplies.
  BeamFeed* feed_of(const LiveEffect& live);

  SchedulerOptions options;
  LevelGround level_ground;
  HandlePool<LiveActor> actors;
  HandlePool<LiveAction> actions;
  HandlePool<LiveEffect> effects;
  std::uint64_t serials = 0;
  uint starts = 0;  ///< That the game has made. They number the seeds that it leaves out.
  bool is_disposed = false;
  Figures figures;

  Ticks now = 0;
  Ticks goal = 0;  ///< The end of the interval that is being advanced over, or else now.
  bool is_advancing = false;
  std::size_t starts_in_callbacks = 0;

  struct Appointment {
    Ticks time = 0;
    std::uint64_t serial = 0;
    ActorHandle actor;

    auto operator<=>(const Appointment&) const = default;
  };

  std::vector<Appointment> agenda;  ///< A heap of the actors that are due within the interval.
  std::deque<ActionEvent> notices;
  std::shared_ptr<const ActionListener> listener;
  Interest interest{false, false};

  // Drawing.
  std::vector<LiveEffect*> draw_order;
  bool draw_order_is_stale = false;
  std::vector<CastClaim> claims;
  DrawExtent extent;
  LightLimiter light_limiter;
};

}  // namespace cantrip
