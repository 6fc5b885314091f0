#include "kits/flow/start.hpp"

#include <mutex>

#include "kits/flow/routing.hpp"

namespace cantrip::flow {
namespace {

/// The solver runs this many of its longest steps' worth of the warm-up.
constexpr int lead_in_steps = 60;

/// Unless told, springs have run for this many seconds, or as many as this many visits to cells
/// take.
constexpr double usual_warmup = 900.0;
constexpr std::int64_t usual_routing_work = 120'000'000;

template <typename Shape>
std::vector<const Shape*> stamps_of(std::span<const Entity* const> entities) {
  std::vector<const Shape*> shapes;
  for (const Entity* entity : entities) {
    const auto* stamp = entity->as<terrain::Stamp>();
    if (const Shape* shape = stamp != nullptr ? std::get_if<Shape>(&stamp->shape) : nullptr) {
      shapes.push_back(shape);
    }
  }
  return shapes;
}

/// Gives heights as whole steps above a datum, so fine that a float only just holds them all. Sums
/// and differences of such heights are exact, so a level lake is level to the last bit.
class Gauging {
 public:
  Gauging(double lowest, double highest) {
    const double span = std::max(highest - lowest, 1e-6);
    step_ = std::exp2(std::ceil(std::log2(span)) + 1 - std::numeric_limits<float>::digits);
    datum_ = static_cast<float>(lowest);
  }

  float datum() const { return datum_; }
  double step() const { return step_; }
  float above_datum(double height) const {
    return static_cast<float>(std::round((height - datum_) / step_) * step_);
  }

 private:
  double step_;
  float datum_;
};

/// The map's ground and the level of its water, in rows.
struct Levels {
  std::vector<float> beds;
  std::vector<double> surfaces;
};

/// A `sea` takes the place of what a `coast` has flooded.
Levels still_levels(const terrain::Heightfield& land, const Grid& grid, std::optional<float> coast,
                    std::optional<Sea> sea) {
  const terrain::Sheet& sheet = land.sheets.front();
  const double sea_level = sea ? as_written(sea->level) : no_sea;
  Levels levels{land.map_heights(), std::vector<double>(grid.count())};
  for (std::size_t index = 0; index < grid.count(); ++index) {
    const float still = sheet.water[sheet.index_of(land.map_cell(grid.cell_of(index)))];
    levels.surfaces[index] = sea && still == coast ? sea_level : std::max<double>(still, sea_level);
  }
  return levels;
}

/// Calls `visit(index, level)` for each cell whose centre is in a pool.
template <typename Visit>
void for_cells_of(const Pool& pool, const Grid& grid, const Visit& visit) {
  const dvec2 middle = 0.5F * (pool.low + pool.high);
  const double level = as_written(pool.level);
  const ivec2 first = grid.cell_at(pool.low);
  const ivec2 last = grid.cell_at(pool.high);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const dvec2 place = grid.place_of({x, z});
      if (place.x >= pool.low.x && place.y >= pool.low.y && place.x < pool.high.x &&
          place.y < pool.high.y) {
        visit(grid.index_of({x, z}), level + glm::dot(place - middle, dvec2(pool.slope)));
      }
    }
  }
}

Gauging gauging_for(const Levels& levels, const FlowPlan& plan, const Grid& grid) {
  const auto [lowest, top] = std::ranges::minmax(levels.beds);
  double highest = std::max<double>(top, std::ranges::max(levels.surfaces));
  for (const Pool& pool : plan.pools) {
    for_cells_of(pool, grid,
                 [&](std::size_t /*index*/, double level) { highest = std::max(highest, level); });
  }
  return {lowest, highest};
}

void lay_still_water(Start& start, const Levels& levels, const Gauging& gauging) {
  start.cells.resize(start.grid.count());
  for (std::size_t index = 0; index < start.cells.size(); ++index) {
    const float bed = gauging.above_datum(levels.beds[index]);
    const double surface = std::max<double>(levels.surfaces[index], levels.beds[index]);
    start.cells[index] = {.depth = gauging.above_datum(surface) - bed, .bed = bed};
  }
}

/// A lake or a river that crosses an open edge is held there, as the sea is.
void hold_edges(Start& start) {
  const int last = start.grid.side - 1;
  for (int edge = 0; edge < 4 && !start.has_walls(); ++edge) {
    for (int along = 0; along <= last; ++along) {
      const int across = edge % 2 * last;
      const Cell& cell =
          start.cells[start.grid.index_of(edge < 2 ? ivec2(across, along) : ivec2(along, across))];
      start.edge_levels.push_back(
          std::max(cell.depth > 0.0F ? cell.bed + cell.depth : no_sea, start.sea_level));
    }
  }
  if (std::ranges::count(start.edge_levels, start.sea_level) == std::ssize(start.edge_levels)) {
    start.edge_levels.clear();
  }
}

void lay_pools(Start& start, const Gauging& gauging) {
  for (const Pool& pool : start.plan.pools) {
    for_cells_of(pool, start.grid, [&](std::size_t index, double level) {
      Cell& cell = start.cells[index];
      if (const float depth = gauging.above_datum(level) - cell.bed;
          depth > 0.0F && depth >= cell.depth) {
        cell.depth = depth;
        cell.velocity = pool.velocity;
      }
    });
  }
}

void sink_wells(Start& start) {
  for (const Well& well : start.plan.wells) {
    const double rate = as_written(well.rate);
    start.grid.spread_over_disc(well.centre, well.radius, [&](ivec2 cell, double depth) {
      start.seeps.push_back({cell, rate * depth});
    });
  }
}

void warm_up(Start& start) {
  const bool has_springs =
      std::ranges::any_of(start.plan.wells, [](const Well& well) { return well.rate > 0.0F; });
  const std::optional<double> told = start.plan.sim.warmup;
  const Ticks warmup = to_ticks(told.value_or(has_springs ? usual_warmup : 0.0));
  const Ticks lead_in = std::min(warmup, lead_in_steps * start.longest_step());
  start.lead_in = {.since = -lead_in, .forcing = forcing_of(first_controls(start.plan))};
  route_springs(start, to_seconds(warmup - lead_in),
                told ? std::numeric_limits<std::int64_t>::max() : usual_routing_work);
}

std::shared_ptr<const Start> new_start(const FlowPlan& plan, const terrain::Heightfield& land,
                                       std::span<const Entity* const> entities) {
  auto start = std::make_shared<Start>();
  start->plan = plan;
  start->grid = grid_of(land.size(), land.resolution());

  const std::vector<const terrain::Coast*> coasts = stamps_of<terrain::Coast>(entities);
  const std::optional<float> coast =
      coasts.empty() ? std::nullopt : std::optional(coasts.back()->level);
  const Levels levels = still_levels(land, start->grid, coast, plan.sea);
  const Gauging gauging = gauging_for(levels, plan, start->grid);
  start->datum = gauging.datum();
  start->earth_grain = std::max(start->earth_grain, gauging.step());
  if (plan.sea || coast) {
    start->sea_level = gauging.above_datum(plan.sea ? as_written(plan.sea->level) : *coast);
  }
  lay_still_water(*start, levels, gauging);
  hold_edges(*start);
  sink_wells(*start);
  warm_up(*start);
  lay_pools(*start, gauging);

  const std::vector<const terrain::Dam*> dams = stamps_of<terrain::Dam>(entities);
  for (std::size_t dam = 0; dam < dams.size(); ++dam) {
    start->gaps.emplace_back(*dams[dam], land.footings.at(dam), land, start->grid);
  }
  start->logs = scatter_logs(plan.debris);
  return start;
}

}  // namespace

Grid grid_of(float size, uint resolution) {
  return {static_cast<int>(resolution), as_written(size) / resolution};
}

Forcing forcing_of(const Controls& controls) {
  const Physics& physics = controls.physics;
  return {.rain = controls.rains ? one_mm_an_hour * controls.rain_rate : 0.0,
          .loss = one_mm_an_hour * (physics.absorption + physics.evaporation),
          .spring_gain = controls.boosts ? controls.boost_factor : 1.0,
          .friction = physics.friction};
}

std::shared_ptr<const Start> make_start(const FlowPlan& plan, const terrain::Heightfield& land,
                                        std::span<const Entity* const> entities) {
  struct Made {
    std::uint64_t land = 0;
    std::weak_ptr<const Start> start;
  };
  static std::mutex mutex;
  static std::vector<Made> made;

  const std::scoped_lock lock(mutex);
  std::erase_if(made, [](const Made& earlier) { return earlier.start.expired(); });
  for (const Made& earlier : made) {
    std::shared_ptr<const Start> start = earlier.start.lock();
    if (start && earlier.land == land.identity.value() && start->plan == plan) {
      return start;
    }
  }
  std::shared_ptr<const Start> start = new_start(plan, land, entities);
  made.push_back({land.identity.value(), start});
  return start;
}

}  // namespace cantrip::flow
