#pragma once

#include "kits/flow/earthworks.hpp"
#include "kits/flow/flow_solver.hpp"
#include "kits/flow/records.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip::flow {

struct Viewing {
  water::FlowView mode = water::FlowView::shaded;
};

/// The feature "flow": a world's running water. It keeps the diary that the water is solved from,
/// and the ground as the tools and the breaches leave it.
class FlowPart final : public WorldPart {
 public:
  explicit FlowPart(PartSetup& setup);

  /// Only before `build`.
  void add_debris(const Debris& debris) { plan_.debris.push_back(debris); }

  void build() override;
  void draw(Frame& frame) const override;
  void tell(Ticks after, std::vector<SceneEvent>& events) const override;
  void note() override { diary_.value().note(moment_, controls_); }
  void forget_from(Ticks time) override;
  bool move_ground() override;

  const Grid& grid() const { return grid_; }
  const WorldMoment& moment() const { return moment_; }

  // These are of the world's moment, and only for after `build`.
  const terrain::Heightfield& land() const { return terrain_.land(); }
  Course course() const { return diary_.value().course_at(moment_.time, moment_.world_time); }
  const Forcing& forcing() const { return diary_.value().forcing_at(moment_.time); }

  /// Null if the scene has not been lent one.
  FlowSolver* solver() const { return static_cast<FlowSolver*>(moment_.solvers("flow")); }

 private:
  void move_ground_to(Ticks time, Ticks world_time);

  const WorldMoment& moment_;
  std::span<const Entity* const> entities_;
  terrain::TerrainPart& terrain_;
  Grid grid_;
  FlowPlan plan_;
  Controls controls_;
  Viewing viewing_;
  std::optional<Diary> diary_;
  std::optional<Earthworks> earthworks_;
  Ticks ground_time_ = 0;  ///< The viewer's time that the earthworks were last brought to.
};

/// Offers the part's stats and fields.
void add_readings(const FlowPart& part, PartSetup& setup);

void add_events(PartSetup& setup);

/// Those of a diary's entries after one time, up to another.
void tell_of(const Diary& diary, Ticks after, Ticks until, std::vector<SceneEvent>& events);

}  // namespace cantrip::flow
