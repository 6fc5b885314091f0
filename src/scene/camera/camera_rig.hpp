#pragma once

#include "scene/camera/journey.hpp"
#include "scene/camera/views.hpp"
#include "scene/keys.hpp"

namespace cantrip {

struct SceneState;

/// A scene's one camera. At any moment it is held on a shot or a view, or else its mode has it.
/// What is asked of it is of the moment that the scene was last brought to.
class CameraRig {
 public:
  explicit CameraRig(SceneState& scene);
  CameraRig(const CameraRig&) = delete;
  CameraRig& operator=(const CameraRig&) = delete;

  /// Reads the scenario's `camera` and its views, once the worlds have their parts.
  void load(Report& report);

  /// Adds `focus`, and the `camera.` stats and events.
  void declare(SceneScope& scope) const;

  /// Forgets all that was done with it. The worlds must have been built.
  void restart();

  /// Comes first in a seek of the scene.
  void seek(Ticks time);

  Camera camera() const;
  Viewer viewer() const { return journey_.viewer(); }
  CameraMode mode() const { return viewer().mode; }
  bool is_held(Ticks time) const;

  /// The view that it is held on, if it is.
  std::optional<std::size_t> view() const;

  const ViewSet& views() const { return views_; }
  const CameraPlan& plan() const { return plan_; }

  /// The world that has the keys, or null if there are no worlds.
  const World* focus() const;

  // Each of these holds from its time on.

  /// With no shot, its mode has it again.
  void hold(Ticks time, const std::optional<Shot>& shot);

  /// Follows that view if it moves. A walker who goes to one in the air is flying from then on.
  void go_to_view(Ticks time, std::size_t view);

  /// A change of mode goes on from where the camera is. So does any move, look or jump of a camera
  /// that is held.
  void steer(Ticks time, const Steering& steering);

  /// The viewer presses or lets go of what is in the middle of the picture.
  void use(Ticks time, bool is_down);

  /// Holds it there, and changes nothing else.
  void hold_on_view(Ticks time, std::size_t view);

  void forget_holds() { holdings_ = {}; }
  void forget_after(Ticks time) { journey_.forget_after(time); }

  /// Adds its events after one time, up to one that has been sought.
  void tell(Ticks after, Ticks until, std::vector<SceneEvent>& events) const;

 private:
  struct Holding {
    Shot shot;
    std::optional<std::size_t> view;  ///< In place of the shot.
  };

  const Holding* holding_at(Ticks time) const;
  void find_home(const Entity& entity, Report& report);
  Shot starting_shot() const;
  Shot present_shot() const;

  SceneState& scene_;
  Landmark caster_;
  CameraPlan plan_;
  const World* home_ = nullptr;  ///< In whose frame the plan is.
  bool is_from_home_ = false;
  ViewSet views_;
  Journey journey_;
  Keys<std::optional<Holding>> holdings_;
  std::vector<SceneEvent> uses_and_views_;  ///< In order of time.
  Ticks time_ = 0;
};

}  // namespace cantrip
