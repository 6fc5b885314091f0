#pragma once

#include "scenario/world_part.hpp"

namespace cantrip {

/// A scenario's worlds in one scene. As a Ground it is the highest of theirs, in the scene's frame,
/// or level at 0 if they have none.
class Worlds final : public Ground {
 public:
  /// What the worlds are told of the scene round them.
  struct Host {
    const EffectHost* effects = nullptr;
    std::function<dvec3()> eye;
    std::function<void()> on_reshaped = [] {};
    SolverSource solvers = [](std::string_view /*kit*/) { return nullptr; };
  };

  Worlds() = default;
  Worlds(const Worlds&) = delete;
  Worlds& operator=(const Worlds&) = delete;

  /// Constructs the parts, in place of any earlier ones. The scenario must outlive them.
  void load(const Scenario& scenario, const Host& host, Report& report);

  /// Has the parts do their slow work. Throws bad input.
  void build();

  /// Sets each world's moment, and says whether any ground has moved.
  bool seek(Ticks time, Ticks world_time);

  const std::deque<World>& all() const { return worlds_; }
  std::deque<World>& all() { return worlds_; }

  /// Null if there is none.
  const World* find(std::string_view id) const;
  std::vector<std::string> ids() const;

  /// The one whose root asks for the focus, or else whose ground is highest under a point.
  const World* focus_at(dvec3 point) const;

  /// The degrees that its own transform and its carriers' turn it by. It need not be built.
  float turn_of(const World& world) const;

  bool has_anchors() const { return !anchors_.empty(); }

  /// Lights the frame by the sky of one world, and draws them all.
  void draw(Frame& frame) const;

  /// See WorldPart::tell.
  void tell(Ticks after, std::vector<SceneEvent>& events) const;

  GroundPoint under(dvec3 point) const override;
  dvec3 eased_under(dvec3 point, float ease) const override;
  float unevenness(dvec3 centre, float radius) const override;

 private:
  struct Anchor {
    World* world = nullptr;
    const World* carrier = nullptr;
    const Landmark* landmark = nullptr;
  };

  struct PlacedGround {
    const World* world = nullptr;
    const Ground* ground = nullptr;

    GroundPoint under(dvec3 point) const;
  };

  std::optional<Anchor> find_anchor(World& world, Report& report) const;
  void order_anchors(std::vector<Anchor> waiting, Report& report);

  std::deque<World> worlds_;
  std::vector<Anchor> anchors_;  ///< Each after that of its carrier.
  std::vector<PlacedGround> grounds_;
  const World* sky_ = nullptr;
};

/// A landmark's place in the scene.
Placement place_in_scene(const World& world, const Landmark& landmark);

/// The first with that id or else, in any letter case, that label. Null if there is none.
const Landmark* find_landmark(const World& world, std::string_view name);

/// The ids and labels of a world's landmarks, for a remedy.
std::vector<std::string> landmark_names(const World& world);

}  // namespace cantrip
