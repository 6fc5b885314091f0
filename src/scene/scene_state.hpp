#pragma once

#include <optional>
#include <set>
#include <vector>

#include "action/scheduler/scene_limits.hpp"
#include "draw/surveyed_ground.hpp"
#include "scenario/links.hpp"
#include "scene/aim_log.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/caster.hpp"
#include "scene/chronicler.hpp"
#include "scene/history.hpp"
#include "scene/library.hpp"
#include "scene/log_keeper.hpp"
#include "scene/measures.hpp"
#include "scene/scene.hpp"

namespace cantrip {

struct Refusal {
  Ticks time = 0;
  const Effect* effect = nullptr;
  std::size_t casts_before = 0;
  std::string id;  ///< Its diagnostic's.
};

/// The parts of a scene. Parameters point into them, so it never moves.
struct SceneState final : EffectHost {
  /// With `twin_of`, the setup's character is not read.
  SceneState(const SceneSetup& made_from, Library contents, Report& report,
             const Character* twin_of = nullptr);

  ~SceneState() override;

  const Ground& ground() const override { return surveyed; }
  dvec3 hand_at(const EffectInstance& instance, Ticks time) const override;
  Placement body_at(const EffectInstance& instance, Ticks time) const override;
  std::span<const Limb> limbs_at(const EffectInstance& instance, Ticks time) const override;
  void skin_at(const EffectInstance& instance, Ticks time, uint first,
               std::span<SkinPoint> out) const override;

  void seek(Ticks time);

  /// Brings only what shapes the ground to a time, for a step of something that integrates.
  void bring_ground_to(Ticks time);

  /// The events of the worlds, the camera and the handheld after one time, up to another, in order.
  /// It seeks.
  std::vector<SceneEvent> events_between(Ticks after, Ticks until);

  /// At the time that was last sought.
  CastCounts cast_counts() const;

  /// Begins a frame with all but the casts and the aim.
  void draw_setting(Ticks time, const Camera& through, Frame& frame);

  /// The same with the living casts and cues, held to the scene's limits.
  void draw_with_casts(Ticks time, const Camera& through, Frame& frame);

  /// Forgets what has happened, and takes a revision's effects, action, character and seed.
  void start_again(SceneRevision& revision);

  /// Throws bad input, and changes nothing, if the setting is not allowed.
  void set(Ticks time, const Parameter& parameter, const Setting& setting);

  /// To be called when something has been done at `time` that the worlds may remember.
  void forget_from(Ticks time);

  bool may_shape_ground(const Parameter& parameter) const;

  /// Hands the camera to a mode. Casting brings the caster in if it is not there.
  void set_mode(Ticks time, CameraMode mode);

  /// Stands the caster at a place, or else before the camera, and hands the camera to it.
  void summon_caster(Ticks time, std::optional<dvec2> place = std::nullopt,
                     std::optional<float> degrees = std::nullopt);

  /// Takes it out of the scene. If it had the camera, that flies.
  void dismiss_caster(Ticks time);

  /// Carries out an act, or says why not. A cast that is aimed puts the indicator away.
  std::optional<Diagnostic> perform(Ticks time, const Act& act);

  /// The point on the ground, toward `point`, whose distance from the caster is within limits.
  dvec3 at_distance(dvec3 point, double least, double most) const;

  SceneSetup setup;
  Library library;
  std::vector<const Effect*> abilities;
  SolverSource solvers;  ///< Empty until they are lent.
  Worlds worlds;
  SurveyedGround surveyed{worlds};  ///< Their ground, as effects and the caster meet it.
  dvec3 standing_place{0.0};  ///< The ground under the caster, at the time that was last sought.
  std::unique_ptr<Caster> figure;  ///< Unless an action's model stands in for it.
  Caster* caster = nullptr;        ///< The same, while it is in the scene.
  bool starts_with_caster = false;
  SceneLimits limits;
  Post post;
  Orbit orbit;
  AimStyle aim_style;
  RouteCache aimed_route;
  std::vector<Parameter> parameters;
  std::size_t effect_parameter_count = 0;  ///< Those come first.
  std::uint64_t edition = 0;
  SceneScope scope;  ///< Made again with each edition, as are the next two.
  Links links;
  LogKeeper logs;
  Measures measures;
  Ticks now = 0;  ///< What `time` is to an expression.
  std::vector<NamedView> views;
  std::set<std::string> traced_names;  ///< What the events of a trace view.

  // What has happened.
  History history;
  AimLog aims;
  ToolLog tools;
  Chronicler chronicler{worlds, history.timeline, tools};
  Keys<bool> caster_is_in;
  CameraRig camera;
  std::unique_ptr<Handheld> handheld;
  std::unique_ptr<Soundtrack> soundtrack;
  std::vector<Refusal> refusals;  ///< Of the setup's casts. A live one is told to its caller.

 private:
  void seek_with_logs(Ticks time);
  void seek_once(Ticks time);
  void replant_casts();
  void apply_links(const std::function<void()>& after_each_change);

  // A scenario is loaded, listed, built and begun, in that order.
  void load_scenario(Report& report);
  void list_contents(Report& report);
  void list_parameters();
  void begin_scenario();

  bool may_links_shape_ground_ = false;
};

/// The scene's own stats, and each world's.
void declare_stats(SceneState& scene);

/// Applies a setup's preset and values, and then plays in its take, its casts and its camera.
void play_setup(const SceneSetup& setup, SceneState& scene, Report& report);

/// Plays the events of a revision in a scene that has just started again.
std::vector<EventOutcome> play_again(std::span<const std::string> events, SceneState& scene);

/// Plays one more, as Scene::play does.
EventOutcome play_live(std::string_view event, SceneState& scene, Report& report);

}  // namespace cantrip
