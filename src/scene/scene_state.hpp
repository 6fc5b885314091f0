#pragma once

#include <optional>
#include <vector>

#include "scene/aim_log.hpp"
#include "scene/caster.hpp"
#include "scene/library.hpp"
#include "scene/scene.hpp"
#include "scene/stage.hpp"
#include "scene/timeline.hpp"

namespace cantrip {

/// The parts of a scene. Parameters point into them, so it never moves.
struct SceneState final : EffectHost {
  SceneState(const SceneSetup& setup, Report& report);

  const Ground& ground() const override { return level_ground; }
  dvec3 hand_at(const EffectInstance& instance, Ticks time) const override;
  Placement body_at(const EffectInstance& instance, Ticks time) const override;
  std::span<const Limb> limbs_at(const EffectInstance& instance, Ticks time) const override;

  void seek(Ticks time);

  /// Casts any effect, or says why not.
  std::optional<Diagnostic> cast(Ticks time, const Effect& effect, dvec3 target);

  /// The point on the ground, toward `point`, whose distance from the caster is within limits.
  dvec3 at_distance(dvec3 point, double least, double most) const;

  Library library;
  std::vector<const Effect*> abilities;
  LevelGround level_ground;
  dvec3 home{0.0};            ///< Where the caster stands.
  dvec3 standing_place{0.0};  ///< The same, at the time that was last sought.
  std::unique_ptr<Stage> stage;
  std::unique_ptr<Caster> caster;
  Post post;
  Orbit orbit;
  AimStyle aim_style;
  RouteCache aimed_route;
  std::vector<Parameter> parameters;

  // What has happened.
  Timeline timeline;
  CastLog casts;
  AimLog aims;
  Keys<std::optional<Shot>> shots;
};

/// Applies a setup's preset and values, and then plays in its take, its casts and its camera.
void play_setup(const SceneSetup& setup, SceneState& scene, Report& report);

}  // namespace cantrip
