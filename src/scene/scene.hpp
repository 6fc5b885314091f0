#pragma once

#include <memory>
#include <optional>
#include <span>

#include "aim/aim.hpp"
#include "draw/frame.hpp"
#include "fx/effect.hpp"
#include "scenario/solver.hpp"
#include "scene/library.hpp"
#include "scene/orbit.hpp"
#include "scene/revision.hpp"
#include "scene/scene_setup.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

class CameraRig;
class Handheld;
class SceneScope;
class Soundtrack;
class Worlds;
struct Measures;
struct SceneEvent;
struct SceneState;
struct Take;

struct CastCounts {
  uint alive = 0;     ///< With an action's cues, and without those that the limit has retired.
  uint standing = 0;  ///< Those that never end by themselves, and have not been dismissed.
};

struct Cooldown {
  double seconds_left = 0.0;  ///< Of the world's time.
  float share_left = 0.0F;    ///< Falls from 1 at the cast to 0.
};

/// A scenario with its effects, its parameters and all that has happened in it. It needs no GPU.
///
/// A frame is a function of those and the time. So frames may be asked for in any order, and what
/// is done live (`cast`, `walk`, `set`) is stored as an event, exactly as a take's would be.
/// Times are the viewer's. The world's own time runs at `global.timeScale` times theirs.
class Scene {
 public:
  /// Throws bad input. Warnings, such as a cast that was refused, are left in `report`.
  Scene(const SceneSetup& setup, Report& report);
  ~Scene();
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  /// For what its worlds integrate on a device, such as running water. Until then the stats of that
  /// are null, and its fields cannot be read. A renderer can draw it either way.
  void lend(SolverSource solvers);

  /// The scenario's.
  const std::string& name() const;
  std::span<const NamedView> views() const;

  // A revision that has a scenario makes what these gave invalid, and any new edition the scope.
  const std::shared_ptr<const Scenario>& scenario() const;
  const Worlds& worlds() const;
  const SceneScope& scope() const;

  /// Ask it of the time that was last sought, and steer it through `play`.
  const CameraRig& camera() const;

  Handheld& handheld();
  Soundtrack& soundtrack();
  Measures& measures();

  /// Plays one event of a take, given as JSON with its time. Its faults go to `report`.
  EventOutcome play(std::string_view event, Report& report);

  /// What the worlds, the camera and the handheld tell of after one time, up to another.
  std::vector<SceneEvent> events_between(Ticks after, Ticks until);

  /// The same scenario, caster and action, with no effects and no events, for `revise` to fill.
  std::unique_ptr<Scene> blank_twin() const;

  /// What it was first made from.
  const SceneSetup& setup() const;
  uint seed() const;

  /// Starts again from nothing, and says what came of each event. If the revision has effects or a
  /// character, all that pointed to an effect or a parameter is invalid, and `edition` goes up.
  std::vector<EventOutcome> revise(SceneRevision revision);
  std::uint64_t edition() const;

  /// Fills `frame`, which points into the scene. Once it has grown, this allocates nothing.
  void evaluate(Ticks time, Frame& frame);

  /// The same through another camera.
  void evaluate(Ticks time, const Camera& camera, Frame& frame);

  CastCounts cast_counts(Ticks time);

  /// Brings the parameters to `time`. Every function here that takes a time and is not const does.
  void seek(Ticks time);

  /// Read these freely, and list those that apply. Change them only through `set`.
  std::span<const Parameter> parameters() const;

  /// Changes one of `parameters()` from `time` on, replacing its edit at that same time if it has
  /// one. Throws bad input, and changes nothing, if the setting is not allowed.
  void set(Ticks time, const Parameter& parameter, const Setting& setting);

  /// Changes one at all times, in place of its edits. It throws as `set` does. Nothing that was
  /// decided about a cast is decided again until `revise`.
  void set_throughout(const Parameter& parameter, const Setting& setting);

  std::span<const Effect> effects() const;

  /// Of the effects that it was first made with.
  std::span<const EffectSource> sources() const;

  /// The id of the effect that plays from time 0 because the setup named it, if any.
  const std::optional<std::string>& subject() const;

  /// The action that plays from time 0 because the setup named it, or null. Its model stands in for
  /// the caster, and its cues play the scene's own effects. A new `edition` makes it invalid.
  const Action* action() const;

  /// What that was read from, or null.
  const EffectSource* action_source() const;

  /// Reads another text of it, for a revision. Throws bad input.
  ActionReading read_action(EffectSource source, Report& report,
                            ModelFrom model = ModelFrom::scene) const;

  /// Null if there is none.
  const Effect* find_effect(std::string_view id) const;

  /// Checks a take against this scene's effects and parameters, and does not play it.
  Take read_take(const JsonDocument& document) const;

  /// See Effect::mute.
  void mute(std::string_view effect, std::span<const std::string> layer_ids);

  /// Null if the caster is not in the scene, at the time that was last sought.
  const Character* character() const;

  /// The names of the caster's clips.
  std::vector<std::string> clip_names() const;

  /// The effects that have a `cast` block. An `ability` is an index into these.
  std::span<const Effect* const> abilities() const;

  /// Casts at the ground under `target`, or says why not: the range, or the cooldown. A stroke
  /// takes a gentle curve there, and a boost is cast where the caster is.
  [[nodiscard]] std::optional<Diagnostic> cast(Ticks time, uint ability, dvec3 target);

  /// Casts a stroke along a path of (x, z), all of which must be in range.
  [[nodiscard]] std::optional<Diagnostic> cast_along(Ticks time, uint ability,
                                                     std::span<const dvec2> path);

  /// Keeps an ability's running cast from ending until it is dismissed, or says why not.
  /// A boost that is not running is cast first.
  [[nodiscard]] std::optional<Diagnostic> hold(Ticks time, uint ability);

  /// Sends an ability's running casts into their endings.
  void dismiss(Ticks time, uint ability);

  /// Removes every cast at once. Cooldowns run on.
  void clear(Ticks time);

  /// Walks along (x, z) until told otherwise. Zero stops, and a length under 1 is a slower walk.
  void walk(Ticks time, dvec2 direction);

  /// Whether a cast of it is still emitting, and has not been dismissed. This seeks too.
  bool is_running(Ticks time, uint ability) const;

  /// The ground under the caster, at the time that was last sought. Ranges count from there.
  dvec3 standing_place() const;

  /// The way that it faces then, in degrees from +Z toward +X.
  float standing_heading() const;

  Cooldown cooldown(Ticks time, uint ability) const;

  /// The point on the ground, toward `point`, that is no further than the ability's range.
  dvec3 within_range(uint ability, dvec3 point) const;

  /// Where a ray meets the ground. One that misses gives a far point in its own direction, so that
  /// aiming above the horizon still aims somewhere.
  dvec3 ground_along(dvec3 origin, vec3 direction) const;

  const Ground& ground() const;
  const AimStyle& aim_style() const;

  /// Adds an ability's indicator to a frame that was just evaluated.
  void draw_aim(const Aim& aim, Frame& frame) const;

  const Orbit& orbit() const;

  /// Sets camera.yaw, camera.pitch and camera.distance from `time` on, each within its range.
  void set_orbit(Ticks time, float yaw, float pitch, float distance);

  /// Holds the camera on a shot from `time` on, or with none gives it back to its mode.
  void hold_camera(Ticks time, const std::optional<Shot>& shot);
  bool camera_is_held(Ticks time) const;

 private:
  friend class Survey;
  friend class Tracer;

  explicit Scene(std::unique_ptr<SceneState> state);

  std::unique_ptr<SceneState> state_;
};

}  // namespace cantrip
