// What a scheduler holds. Sizes and times are derived, so an edit reshapes what is playing.
#pragma once

#include "action/rig/driven_rig.hpp"
#include "action/rig/lent_rig.hpp"
#include "action/scheduler.hpp"
#include "action/scheduler/layer_cursors.hpp"
#include "action/scheduler/world_clock.hpp"

namespace cantrip {

/// A `Moment` here has the scheduler's time, and for its `world` the actor's own.
struct LiveActor {
  ActorHandle self;
  float scale = 1.0F;
  Ticks due = never;    ///< It has no boundary before this.
  Ticks look_back = 0;  ///< How much of its past its effects may ask for.
  const EffectHost* host = nullptr;
  std::optional<Placement> next_place;
  PlaceLog places;
  WorldClock clock;
  std::vector<EffectHandle> effects;
  DrivenRig rig;
  std::unique_ptr<LentRig> lent_rig;  ///< Takes the place of the other.
  bool has_beam_input = false;        ///< That waits for the next interval.
  bool has_moved = false;             ///< In the present one, by its place or its lent pose.

  std::uint64_t serial = 0;
  std::vector<ActionHandle> actions;
  ActionHandle driver;
  bool is_only_a_carrier = false;  ///< Of a spawned effect, with which it goes.
  bool is_paused = false;
  float rate = 1.0F;
  float slow_rate = 1.0F;
  Ticks slow_until = 0;

  Placement place_at(Ticks time) const {
    return host != nullptr ? host->body_at({}, time) : places.at(time);
  }

  /// no_index if it has no rig, or that has no such joint.
  int find_joint(std::string_view name) const;

  /// In the world. With no joint, it is the actor's own place. The pose is that of the action
  /// which drove the rig at `driven_at`, if that is later.
  Placement joint_at(int joint, CueAxes axes, Moment moment, Figures& figures, bool is_past = false,
                     Ticks driven_at = -never) const;

  float rate_at(Ticks time) const {
    return is_paused ? 0.0F : time < slow_until ? slow_rate : rate;
  }
};

/// The ends that a game has supplied for a beam. Times are the scheduler's.
struct BeamFeed {
  PlaceLog to;
  PlaceLog from;  ///< Empty while it starts at its anchor.
  std::optional<BeamInput> next;
  bool next_jumps = false;
  Ticks stamp = 0;        ///< Of the last input.
  bool is_taken = false;  ///< Whether there has been an `advance` since.
  Ticks deadline = never;
  Status failure = Status::no_input;  ///< What it is retired for at the deadline.
};

struct LiveCue {
  /// An impact has lapsed once the action no longer waits for the game to ask for it.
  enum class Stage { waiting, lapsed, playing, over };

  Stage stage = Stage::waiting;
  Ticks start = never;               ///< Until it is known.
  bool starts_by_scheduler = false;  ///< Whether that is on its clock, or on the actor's.
  std::optional<GroundPoint> hit;    ///< Where the game has asked for it.
  EffectHandle effect;
  std::unique_ptr<BeamFeed> beam;
};

struct LiveAction {
  ActionHandle self;
  ActorHandle actor;
  std::uint64_t serial = 0;
  std::uint64_t tag = 0;
  uint seed = 0;
  std::shared_ptr<const Action> action;
  Outcomes outcomes = Outcomes::rehearsal;
  GroundPoint target;
  bool is_kept = false;

  Ticks start = 0;   ///< On its actor's clock, as is `stopped`.
  Moment told_from;  ///< Earlier boundaries are passed in silence.
  std::optional<Ticks> stopped;
  std::size_t next_boundary = 0;              ///< Of its motion's.
  const MotionBoundary* open_pass = nullptr;  ///< The entry to the pass that it is in.
  bool is_moving = true;
  bool has_retired = false;
  std::vector<LiveCue> cues;

  bool awaits_the_game(int cue) const {
    return outcomes == Outcomes::host && action->cues[cue].settings.is_impact && !cues[cue].hit;
  }
};

/// How an effect is fastened.
struct Fastening {
  CuePlacement placement = CuePlacement::follow;
  CueAxes axes = CueAxes::anchor;
  int joint = no_index;
  Placement local;  ///< From the anchor, with the actor's scale in it already.
  float scale = 1.0F;
  TailMode tail = TailMode::attached;
  bool is_only_the_hand = false;

  bool follows() const {
    return placement == CuePlacement::follow || placement == CuePlacement::beam;
  }
};

/// Its times are on its own clock. What every frame reads comes first.
struct LiveEffect {
  EffectHandle self;
  bool continues = false;
  std::shared_ptr<const Effect> effect;
  std::uint64_t revision = 0;  ///< Of the effect, when its times were worked out.
  EffectTimes times;
  Ticks look_back = 0;

  /// On its actor's clock, when its action took the rig. If that was part of the way through, the
  /// action's own poses stand for the times before.
  Ticks driven_at = -never;
  Ticks sampled_at = never;  ///< The scheduler's time at which it is at `sampled`.
  Placement sampled;
  std::optional<Fastening> fastening;  ///< With none, its actor's host answers for it.
  std::optional<Placement> captured;   ///< Where its tail stays.

  ActorHandle actor;
  ActionHandle action;
  int cue = no_index;
  std::uint64_t serial = 0;
  std::uint64_t tag = 0;
  Ticks born = 0;  ///< Its start, on the scheduler's clock.
  bool is_kept = false;

  EffectInstance instance;
  Tuning tuning;
  std::optional<Route> route;
  std::optional<Ticks> longest_tail;
  Placement first_place;
  Placement first_stance;  ///< Its actor's.
  dvec3 captured_far_end{0.0};
  Trajectory flight;
  std::optional<Beat> hit;
  std::vector<Ticks> jumps;

  // What has been told.
  Ticks told_from = 0;
  bool has_started = false;
  bool has_landed = false;
  bool has_ended = false;
  bool has_retired = false;
  std::uint64_t identity = 0;  ///< Of the effect whose layers `layers` follows.
  LayerCursors layers;
  Ticks layers_told_from = 0;
  bool has_beats = false;
  Ticks beats_found_until = 0;
  std::vector<TimedBeat> beats;  ///< Found and not yet told, the latest first.

  std::size_t bytes_for_each_frame() const {
    return reinterpret_cast<const std::byte*>(&actor) - reinterpret_cast<const std::byte*>(this);
  }

  Ticks own_time(Moment moment) const { return continues ? moment.time : moment.world; }
  bool is_alive(Moment moment) const {
    return own_time(moment) >= times.start && own_time(moment) < times.end;
  }

  /// They are to be found again.
  void forget_beats_after(Ticks time) {
    std::erase_if(beats, [time](const TimedBeat& beat) { return beat.time > time; });
    beats_found_until = std::min(beats_found_until, std::max(time, times.start - 1));
  }
};

}  // namespace cantrip
