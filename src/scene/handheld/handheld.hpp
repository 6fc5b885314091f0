#pragma once

#include <memory>

#include "draw/frame.hpp"
#include "scenario/scope.hpp"
#include "scene/handheld/handheld_event.hpp"
#include "scene/handheld/handheld_offer.hpp"

namespace cantrip {

struct SceneState;

/// The phone that holds a scene's options and readouts, and the signs and labels in its worlds.
///
/// What it shows is a function of the take's events and the time. Input changes nothing by itself:
/// it gives events, for the window to record and pass to Scene::play. Only hover, the keys' row and
/// scrolling are kept outside the take.
class Handheld {
 public:
  /// Whole events of a take as JSON, each with the time that was given. Most input gives none.
  using TakeEvents = std::vector<std::string>;

  explicit Handheld(SceneState& scene);
  ~Handheld();
  Handheld(const Handheld&) = delete;
  Handheld& operator=(const Handheld&) = delete;

  // For a window.

  bool is_shown(Ticks time) const;

  /// From the first call on, it moves by this clock and not by the scene's, so that it works while
  /// the scene is paused. Call it before each frame's input, with seconds from any start.
  void set_clock(double seconds);

  /// Whether the next frame would differ from the last, even with no input and the scene paused.
  bool is_animating() const;

  /// Takes it out or puts it away.
  TakeEvents show(Ticks time, bool is_shown) const;

  /// With no point, the pointer has left the picture. A drag of a slider gives events.
  TakeEvents move_pointer(Ticks time, std::optional<PicturePoint> point);
  TakeEvents press(Ticks time);
  TakeEvents release(Ticks time);

  /// Above 0 is away from the user, which scrolls toward the top.
  void turn_wheel(float notches);

  /// `back` on the root page puts it away.
  TakeEvents navigate(Ticks time, HandheldKey key);

  /// Whether the pointer is over it, or is dragging something of it.
  bool has_pointer() const;

  /// It lasts through revisions. Offering the same again costs only a comparison.
  void offer(const HandheldOffer& offer);

  /// What input has asked for since the last call. Play that input's events first.
  std::vector<HandheldRequest> take_requests();

  /// Adds the landmarks' labels, unless they are switched off, to a frame that was just evaluated
  /// for a picture of this size.
  void draw_labels(Frame& frame, uvec2 size);

  // For the scene.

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
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cantrip
