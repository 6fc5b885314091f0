#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "action/action.hpp"
#include "action/event.hpp"
#include "scenario/scene_event.hpp"

namespace cantrip {

class Scene;
struct SceneState;

/// Something that happened in a scene. It views texts that the scene keeps.
struct TraceEvent {
  /// Events of one cast at one time come in this order.
  enum class Kind { refusal, cast, hold, impact, beat, dismissal, end, action, scene };

  Ticks time = 0;
  Kind kind = Kind::cast;
  const Effect* effect = nullptr;
  uint number = 0;  ///< The cast's place among the accepted ones. A refused one has the next's.

  std::optional<dvec3> position;  ///< Of a cast's target, an impact or a beat.
  std::string_view detail;        ///< A beat's name, a refusal's reason or a dismissal's cause.
  std::string_view layer;         ///< Of a beat, as is `strength`.
  float strength = 1.0F;

  // A boundary of the scene's action has these, and no effect or number.
  const Action* action = nullptr;
  ActionEvent boundary;

  SceneEvent told;  ///< By a world, the camera or the handheld. It has no effect or number either.
};

/// Follows a scene from its start, and tells what happens in it. Between two edits or acts every
/// time is a closed form, so the events are exact, and the same in steps of any size.
class Tracer {
 public:
  /// The scene must not be changed while it is followed.
  explicit Tracer(Scene& scene);

  /// The events since the last call, up to and including `time`, in order of time and then of cast.
  /// An action's come after the casts', in the scheduler's order, and then the rest of the scene's.
  std::vector<TraceEvent> advance_to(Ticks time);

 private:
  struct Stretch;

  void trace_refusals(Ticks last);
  void trace_decisions(Ticks time);
  void trace_cast(const ActionEvent& boundary, const Stretch& stretch);
  void trace_action(const ActionEvent& boundary, const Stretch& stretch);
  TraceEvent& add(Ticks time, TraceEvent::Kind kind, uint number);

  SceneState& scene_;
  std::vector<Ticks> turning_points_;
  Ticks next_ = 0;  ///< The first time that has not been told of.
  std::size_t casts_told_ = 0;
  std::size_t refusals_told_ = 0;
  std::vector<uint> open_;  ///< The casts that were on the roster then.
  std::vector<bool> has_ended_;

  std::vector<TraceEvent> events_;
};

}  // namespace cantrip
