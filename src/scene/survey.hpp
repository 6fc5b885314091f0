#pragma once

#include "action/action_plan.hpp"
#include "fx/inspect.hpp"
#include "scene/cast_log.hpp"
#include "scene/scene.hpp"

namespace cantrip {

struct PlainBackdrop;

/// The moments of one cast. `never` stands for one that does not come.
struct CastTimes {
  Ticks start = 0;
  Ticks release = 0;
  Ticks impact = 0;
  Ticks ending = 0;  ///< Of its emission.
  Ticks spent = 0;   ///< When only its stains are left.
  Ticks end = 0;
  Ticks round = 0;  ///< The length of its first, if it loops.
};

/// Looks over a scene's casts and into their layers, for an editor. A cast is named by its number,
/// and a layer by its place in its file. The cues of an action count as casts, with numbers of
/// their own. All times are the viewer's.
class Survey {
 public:
  /// `plan` is that of the scene's action. Without it, each question about a cue works it out.
  explicit Survey(Scene& scene, const ActionPlan* plan = nullptr)
      : scene_(*scene.state_), plan_(plan) {}

  static uint number_of_cue(std::size_t cue) { return first_cue + static_cast<uint>(cue); }

  /// Its place among the action's cues, unless it is a cast of the take.
  static std::optional<int> cue_of(uint cast) {
    return cast >= first_cue ? std::optional(static_cast<int>(cast - first_cue)) : std::nullopt;
  }

  /// Null if there is no such cast.
  const Effect* effect_of(uint cast) const;

  /// Every cast that was accepted, in order of time, without the cues.
  std::span<const Cast> casts() const;

  /// Those that are alive at the time that was last sought.
  std::vector<uint> living_casts() const;

  CastTimes times_of(uint cast) const;
  CastGeometry geometry_of(uint cast) const;

  /// See cantrip::runs_of.
  std::vector<LayerRun> runs_of(uint cast, std::size_t layer, Ticks until) const;

  /// The times of a cast's beats up to `until`, each with its layer's id.
  std::vector<TimedBeat> beats_of(uint cast, Ticks until) const;

  /// Between the viewer's time and the world's, which is an action's too.
  Ticks viewed(Ticks world) const;
  Ticks world_at(Ticks time) const;

  /// The world's seconds from one time to another.
  double world_seconds(Ticks from, Ticks to) const;

  /// A layer as it is at the time that was last sought, in its latest run.
  struct LayerPose {
    Placement place;
    double age = 0.0;  ///< Below 0 before it starts.
    std::optional<FarPlace> far_end;
  };

  /// Nothing if the cast is not alive, or the layer never plays.
  std::optional<LayerPose> pose_of(uint cast, std::size_t layer) const;

  /// Begins a frame with the stage and the caster alone.
  void draw_setting(Ticks time, const Camera& camera, Frame& frame);

  /// A whole frame of the casts alone, over a backdrop and under the stage's lights. It has no
  /// caster, dust, fog, flash or shake. Throws bad input if the stage is uneven.
  void draw_alone(Ticks time, const Camera& camera, const PlainBackdrop& backdrop, Frame& frame);

  /// Adds one layer of a living cast, at the time that was last sought.
  void draw_layer(uint cast, std::size_t layer, DrawList& out) const;

  /// A node of the action's model, or with no name its actor, at the time that was last sought.
  std::optional<Placement> place_of_anchor(std::string_view name) const;

 private:
  static constexpr uint first_cue = 1U << 30U;

  struct Played {
    Cast record;
    EffectInstance instance;
  };

  Played played(uint cast) const;
  Ticks viewed(Ticks world, const Cast& cast) const;

  /// Does nothing unless it is alive at the time that was last sought.
  template <typename Visitor>
  void visit(uint cast, const Visitor& visitor) const;

  SceneState& scene_;
  const ActionPlan* plan_;
};

}  // namespace cantrip
