#pragma once

#include "draw/frame.hpp"
#include "scenario/scope.hpp"
#include "scene/handheld/handheld_event.hpp"

namespace cantrip {

struct SceneState;

/// The phone that holds a scene's options and readouts.
class Handheld {
 public:
  explicit Handheld(SceneState& scene) : scene_(scene) {}

  /// Adds its stats and events to a new scope.
  void declare(SceneScope& scope) const;

  /// Reads its entities and compiles their phrases, each time that the scene has a new scope.
  void bind(Report& report);

  /// Forgets all that was done with it.
  void restart();

  /// Throws bad input if the event cannot happen.
  void play(Ticks time, const HandheldEvent& event);

  /// The viewer presses or lets go of what is in the middle of the picture.
  void use(Ticks time, bool is_down);

  /// Adds its events after one time, up to another.
  void tell(Ticks after, Ticks until, std::vector<SceneEvent>& events) const;

  /// Adds to a frame that has its camera and all else.
  void draw(Ticks time, Frame& frame);

 private:
  SceneState& scene_;
};

}  // namespace cantrip
