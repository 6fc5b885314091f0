#include "kits/flow/earthworks.hpp"

namespace cantrip::flow {
namespace {

std::int64_t grains_in(const Start& start, double metres) {
  return std::llround(metres / start.earth_grain);
}

// Each of these gives the difference of two totals, so it does not matter how time is divided.

void visit_tool(const Start& start, const Stretch& stretch, Ticks from, Ticks to,
                const EarthVisit& visit) {
  const Tool& tool = start.plan.tools[*stretch.forcing.tool];
  if (tool.kind != ToolKind::raise && tool.kind != ToolKind::dig) {
    return;
  }
  const double rate = tool.kind == ToolKind::raise ? tool.rate : -tool.rate;
  const double earlier = rate * to_seconds(from - stretch.since);
  const double later = rate * to_seconds(to - stretch.since);
  start.grid.for_cells_in_disc(
      stretch.forcing.tool_at, tool.radius, [&](ivec2 cell, dvec2 /*offset*/, double weight) {
        visit(cell, grains_in(start, weight * later) - grains_in(start, weight * earlier));
      });
}

void visit_gap(const Start& start, const Gap& gap, Ticks from, Ticks to, const EarthVisit& visit) {
  const float earlier = gap.opened(to_seconds(from));
  const float later = gap.opened(to_seconds(to));
  if (earlier == later) {
    return;
  }
  for (const Gap::Piece& piece : gap.pieces()) {
    visit(piece.cell,
          grains_in(start, gap.worn(piece, earlier)) - grains_in(start, gap.worn(piece, later)));
  }
}

}  // namespace

void visit_earthworks(const Course& course, Ticks after, Ticks until, const EarthVisit& visit) {
  course.visit_between(after, until, [&](const Stretch& stretch, Ticks from, Ticks to) {
    if (stretch.forcing.tool) {
      visit_tool(*course.start, stretch, from, to, visit);
    }
  });
  if (const std::optional<Ticks> breached = course.stretch_at(until)->forcing.breached) {
    for (const Gap& gap : course.start->gaps) {
      visit_gap(*course.start, gap, after - *breached, until - *breached, visit);
    }
  }
}

void Earthworks::move_to(const Course& course, uint run) {
  if (std::exchange(run_, run) != run) {
    clear();
  }
  grain_ = course.start->earth_grain;
  const std::int64_t sign = course.time < time_ ? -1 : 1;
  visit_earthworks(course, std::min(time_, course.time), std::max(time_, course.time),
                   [this, sign](ivec2 cell, std::int64_t grains) {
                     shift(worked_.map_cell(cell), sign * grains);
                   });
  time_ = course.time;
}

void Earthworks::clear() {
  const int side = worked_.sheets.front().side;
  for (const auto& [index, grains] : moved_) {
    shift({index % side, index / side}, -grains);
  }
  time_ = 0;
}

void Earthworks::shift(ivec2 cell, std::int64_t grains) {
  if (grains == 0) {
    return;
  }
  const terrain::Sheet& before = stamped_.sheets.front();
  terrain::Sheet& sheet = worked_.sheets.front();
  const std::size_t index = sheet.index_of(cell);
  const double moved = grain_ * static_cast<double>(moved_[index] += grains);
  sheet.heights[index] = static_cast<float>(before.heights[index] + moved);

  // Whatever stood or grew there goes with the first of the ground.
  const float kept =
      1.0F - saturate(static_cast<float>(std::abs(moved)) / (0.2F * sheet.shape.cell));
  terrain::LandUse& use = sheet.use[index];
  use.forest = before.use[index].forest * kept;
  use.farmed = before.use[index].farmed * kept;
  use.built = before.use[index].built * kept;

  // A dam's fill is full of stones.
  const float stony = 0.5F * before.use[index].built;
  sheet.sediment[index] = beds_[index];
  sheet.sediment[index].cover_with(saturate(3.0F * (1.0F - kept)) *
                                   vec4(stony, 0.0F, 0.0F, 1.0F - stony));

  worked_.touch(cell);
  has_changed_ = true;
}

void Earthworks::bound() const {
  if (std::exchange(bounded_revision_, worked_.revision()) == worked_.revision()) {
    return;
  }
  worked_.lowest = stamped_.lowest;
  worked_.highest = stamped_.highest;
  for (const auto& [index, grains] : moved_) {
    const float height = worked_.sheets.front().heights[index];
    worked_.lowest = std::min(worked_.lowest, height);
    worked_.highest = std::max(worked_.highest, height);
  }
}

}  // namespace cantrip::flow
