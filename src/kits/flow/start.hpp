#pragma once

#include <memory>

#include "kits/flow/forcing.hpp"
#include "kits/flow/gap.hpp"
#include "kits/flow/plan.hpp"

namespace cantrip::flow {

/// One cell's water. The GPU holds it as a texel.
struct Cell {
  float depth = 0.0F;
  vec2 velocity{0.0F};
  float bed = 0.0F;  ///< Above the datum.
};

/// What one well does to one cell.
struct Seep {
  ivec2 cell{0};
  double rate = 0.0;  ///< In metres a second. A drain's is negative.
};

/// All that a solver starts from. It never changes, and solvers keep their work for as long as it
/// lives.
struct Start : std::enable_shared_from_this<Start> {
  FlowPlan plan;
  Grid grid;
  float datum = 0.0F;
  float sea_level = no_sea;  ///< Above the datum.
  std::vector<Cell> cells;   ///< In rows, as they are at `lead_in.since`.

  /// Above the datum, of the still water beyond each cell of the edges at -x, +x, -z and +z. Empty
  /// if that is the sea's all round.
  std::vector<float> edge_levels;

  std::vector<Seep> seeps;
  std::vector<Gap> gaps;
  std::vector<Log> logs;

  /// Ground is moved in whole grains of this many metres, which a bed's float can hold. So moves
  /// add up to the same in any order, on the CPU and the GPU, and can be undone exactly.
  double earth_grain = 1.0 / (1 << 20);

  /// The last of the warm-up, which the solver runs itself. It starts at time 0 or before.
  Stretch lead_in;

  bool has_walls() const { return plan.sim.edges == MapEdges::wall; }

  /// No step is longer, so that gravity cannot carry still water far down a slope in one.
  Ticks longest_step() const { return to_ticks(0.3 * std::sqrt(grid.cell / gravity)); }
};

/// With no tool acting and no breach.
Forcing forcing_of(const Controls& controls);

/// Lays the water of a land's lakes and rivers and of a plan, and warms it up. While anything holds
/// a start that was made of the same, that is given again.
std::shared_ptr<const Start> make_start(const FlowPlan& plan, const terrain::Heightfield& land,
                                        std::span<const Entity* const> entities);

Grid grid_of(float size, uint resolution);

}  // namespace cantrip::flow
