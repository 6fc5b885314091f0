#pragma once

#include "scenario/world_part.hpp"
#include "scene/camera/motion.hpp"

namespace cantrip {

/// The viewer's way through a scene, as a function of its steering and the time.
///
/// It is integrated on the grid of `history_rate`, with a step cut short wherever steering falls
/// between two ticks. The part of a step that reaches a sought time goes to a scratch copy, so the
/// way is the same at any frame rate. Going back starts from a checkpoint, and a rest costs
/// nothing.
class Journey {
 public:
  struct Surroundings {
    const Ground* ground = nullptr;
    std::function<void(Ticks)> bring_ground_to;
    const WorldMoment* carrier = nullptr;  ///< The viewer moves with this frame, if there is one.
  };

  /// A move lapses this long after the last steering, so that any time can be reached.
  static constexpr Ticks longest_move = 3600 * ticks_per_second;

  /// Forgets all steering. `start` is in the scene's frame at time 0.
  void restart(const Viewer& start, const Mobility& mobility, Surroundings surroundings);

  /// After any that has the same time.
  void add(Ticks time, const Steering& steering);

  /// To be called when the ground may have changed from `time` on.
  void forget_after(Ticks time);

  /// It may leave the ground at any earlier time.
  void seek(Ticks time);

  /// At the time that was last sought, once the ground has been brought there too.
  Viewer viewer() const;

  /// Adds the steps, jumps and landings after one time, up to one that has been sought.
  void tell(Ticks after, Ticks until, std::vector<SceneEvent>& events) const;

  static std::vector<SceneEventKind> event_kinds();

 private:
  struct Timed {
    Ticks time = 0;
    Steering steering;
  };

  struct Happening {
    Ticks time = 0;
    std::string_view name;
    float speed = 0.0F;
    bool runs = false;
  };

  struct Progress {
    Ticks time = 0;
    Viewer viewer;           ///< In the carrier's frame.
    std::size_t obeyed = 0;  ///< How much of the steering.
    std::size_t happenings = 0;
    Ticks lapses = 0;
    std::size_t work = 0;  ///< Steps and steering so far. Checkpoints are evenly spaced in it.
  };

  Viewer in_scene(Viewer viewer) const;
  Viewer in_carrier(Viewer viewer) const;
  void resume_for(Ticks time);
  void discard_after(Ticks time);
  void note(const Happening& happening);
  void obey(const Steering& steering);
  Footfall step(Progress& progress, Ticks until) const;

  Mobility mobility_;
  Surroundings surroundings_;
  std::vector<Timed> steering_;
  std::vector<Happening> happenings_;
  std::vector<Progress> checkpoints_;
  Progress cursor_;
  Viewer sought_;
};

/// Has the viewer take a shot's place, direction and field of view.
void place_at(Viewer& viewer, const Shot& shot);

}  // namespace cantrip
