#include "kits/flow/deposits.hpp"

#include "kits/flow/earthworks.hpp"

namespace cantrip::flow {
namespace {

/// Makes the greatest of a disc's offset times its weight come to 1.
constexpr double splash_gain = 3.49;

}  // namespace

Deposit& Deposits::at(ivec2 cell) {
  uint& place = places_[grid_.index_of(cell)];
  if (place == no_place) {
    place = static_cast<uint>(list_.size());
    list_.push_back({.push = vec2(0.0F), .cell = cell, .unused = ivec2(0)});
  }
  return list_[place];
}

void Deposits::add_tool(const Tool& tool, const Forcing& forcing, Ticks from, Ticks to) {
  const bool moves_water = tool.kind == ToolKind::pour || tool.kind == ToolKind::drain;
  if (moves_water && grid_.covers(forcing.tool_at)) {
    const double volume =
        (tool.kind == ToolKind::pour ? tool.rate : -tool.rate) * to_seconds(to - from);
    grid_.spread_over_disc(forcing.tool_at, tool.radius, [&](ivec2 cell, double depth) {
      at(cell).water += static_cast<float>(volume * depth);
    });
  } else if (tool.kind == ToolKind::splash) {
    const double blows = blows_struck(to_seconds(to - forcing.pressed)) -
                         blows_struck(to_seconds(from - forcing.pressed));
    grid_.for_cells_in_disc(
        forcing.tool_at, tool.radius, [&](ivec2 cell, dvec2 offset, double weight) {
          at(cell).push += vec2(offset * (splash_gain * weight * blows * tool.rate));
        });
  }
}

std::span<const Deposit> Deposits::between(const Course& course, Ticks after, Ticks until) {
  for (const Deposit& old : list_) {
    places_[grid_.index_of(old.cell)] = no_place;
  }
  list_.clear();

  const Start& start = *course.start;
  double spring_seconds = 0.0;
  course.visit_between(after, until, [&](const Stretch& stretch, Ticks from, Ticks to) {
    spring_seconds += stretch.forcing.spring_gain * to_seconds(to - from);
    if (stretch.forcing.tool) {
      add_tool(start.plan.tools[*stretch.forcing.tool], stretch.forcing, from, to);
    }
  });
  for (const Seep& seep : start.seeps) {
    const double seconds = seep.rate > 0.0 ? spring_seconds : to_seconds(until - after);
    at(seep.cell).water += static_cast<float>(seep.rate * seconds);
  }
  visit_earthworks(course, after, until, [this, &start](ivec2 cell, std::int64_t grains) {
    at(cell).earth += static_cast<float>(start.earth_grain * static_cast<double>(grains));
  });
  return list_;
}

double net_rain_between(const Course& course, Ticks after, Ticks until) {
  double depth = 0.0;
  course.visit_between(after, until, [&](const Stretch& stretch, Ticks from, Ticks to) {
    depth += (stretch.forcing.rain - stretch.forcing.loss) * to_seconds(to - from);
  });
  return depth;
}

double inflow_of(const Start& start, const Forcing& forcing) {
  double inflow = forcing.rain * start.grid.cell_area() * static_cast<double>(start.grid.count());
  for (const Well& well : start.plan.wells) {
    inflow += std::max(as_written(well.rate), 0.0) * forcing.spring_gain;
  }
  if (forcing.tool && start.grid.covers(forcing.tool_at)) {
    const Tool& tool = start.plan.tools[*forcing.tool];
    inflow += tool.kind == ToolKind::pour ? tool.rate : 0.0;
  }
  return inflow;
}

}  // namespace cantrip::flow
