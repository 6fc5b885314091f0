#pragma once

#include <optional>
#include <set>
#include <vector>

#include "action/scheduler/scene_limits.hpp"
#include "scene/aim_log.hpp"
#include "scene/caster.hpp"
#include "scene/history.hpp"
#include "scene/library.hpp"
#include "scene/scene.hpp"
#include "scene/stage.hpp"

namespace cantrip {

struct Refusal {
  Ticks time = 0;
  const Effect* effect = nullptr;
  std::size_t casts_before = 0;
  std::string id;  ///< Its diagnostic's.
};

/// The parts of a scene. Parameters point into them, so it never moves.
struct SceneState final : EffectHost {
  /// With `figure`, the setup's character is not read.
  SceneState(const SceneSetup& made_from, Library contents, Report& report,
             const Character* figure = nullptr);

  const Ground& ground() const override { return floor; }
  dvec3 hand_at(const EffectInstance& instance, Ticks time) const override;
  Placement body_at(const EffectInstance& instance, Ticks time) const override;
  std::span<const Limb> limbs_at(const EffectInstance& instance, Ticks time) const override;
  void skin_at(const EffectInstance& instance, Ticks time, uint first,
               std::span<SkinPoint> out) const override;

  void seek(Ticks time);

  /// Begins a frame with all but the casts and the aim.
  void draw_setting(Ticks time, const Camera& camera, Frame& frame);

  /// The same with the living casts and cues, held to the scene's limits.
  void draw_with_casts(Ticks time, const Camera& camera, Frame& frame);

  /// Forgets what has happened, and takes a revision's effects, action, character and seed.
  void start_again(SceneRevision& revision);

  /// Fills `abilities` and `parameters`, and stages the action.
  void list_contents();

  /// Carries out an act, or says why not. A cast that is aimed puts the indicator away.
  std::optional<Diagnostic> perform(Ticks time, const Act& act);

  /// The point on the ground, toward `point`, whose distance from the caster is within limits.
  dvec3 at_distance(dvec3 point, double least, double most) const;

  SceneSetup setup;
  Library library;
  std::vector<const Effect*> abilities;
  ReliefGround floor;
  dvec3 standing_place{0.0};  ///< The ground under the caster, at the time that was last sought.
  std::unique_ptr<Stage> stage;
  std::unique_ptr<Caster> caster;
  SceneLimits limits;
  Post post;
  Orbit orbit;
  AimStyle aim_style;
  RouteCache aimed_route;
  std::vector<Parameter> parameters;
  std::size_t effect_parameter_count = 0;  ///< Those come first.
  std::uint64_t edition = 0;
  std::set<std::string> traced_names;  ///< What the events of a trace view.

  // What has happened.
  History history;
  AimLog aims;
  Keys<std::optional<Shot>> shots;
  std::vector<Refusal> refusals;  ///< Of the setup's casts. A live one is told to its caller.
};

/// Applies a setup's preset and values, and then plays in its take, its casts and its camera.
void play_setup(const SceneSetup& setup, SceneState& scene, Report& report);

/// Plays the events of a revision in a scene that has just started again.
std::vector<EventOutcome> play_again(std::span<const std::string> events, SceneState& scene);

}  // namespace cantrip
