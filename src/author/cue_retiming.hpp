#pragma once

#include "action/action_plan.hpp"
#include "author/moments.hpp"

namespace cantrip {

enum class CueGrip { body, start, end, tail };

/// A cue that is being dragged. It holds all that it needs, so it outlives the edits that it makes.
///
/// An edge that lands on a marker or on the edge of a step is bound to that. Any other keeps what
/// it is bound to, and its offset changes. A cue that follows another goes on following it.
class CueRetiming {
 public:
  /// `action` was read from `file`.
  CueRetiming(const JsonValue& file, const Action& action, const ActionPlan& plan, int cue,
              CueGrip grip);

  /// The time that is held, where it was.
  Ticks origin() const;

  struct Move {
    Ticks by = 0;
    std::optional<MotionBoundary> start_on;
    std::optional<MotionBoundary> end_on;
  };

  /// To a boundary within `reach` of the time, or else by whole hundredths of a second.
  Move move_to(Ticks time, Ticks reach) const;

  /// The cue's part of the file after that.
  JsonValue moved(const Move& move) const;

  /// Such as "release + 0.2 s".
  std::string describe(const JsonValue& moved_cue) const;

 private:
  bool moves(CueEdge edge) const;
  void move_tail(JsonValue& cue, Ticks by) const;

  std::shared_ptr<const Choreography> motion_;
  JsonValue original_;
  CuePlan times_;
  CueGrip grip_;
  bool follows_a_cue_;
  bool runs_to_motion_end_;
  Ticks least_ = 0;  ///< That it can move by.
  Ticks most_ = 0;
};

}  // namespace cantrip
