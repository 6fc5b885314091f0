#include "kits/flow/beds.hpp"

namespace cantrip::flow {
namespace {

/// Water makes a bed where it is deeper than this share of a cell's width.
constexpr float bed_making_depth = 0.02F;

/// How many cells its level runs on under a shore.
constexpr int shore_reach = 2;

/// A bed keeps this much of the relief that is too fine for the solver to know of.
constexpr float kept_relief = 0.12F;

void flood_country(float level, terrain::Heightfield& land) {
  for (terrain::Sheet& sheet : land.sheets) {
    for (float& water : sheet.water) {
      water = std::max(water, level);
    }
  }
}

void mark_shore(terrain::Sheet& sheet, ivec2 wet, float level) {
  for (int z = -shore_reach; z <= shore_reach; ++z) {
    for (int x = -shore_reach; x <= shore_reach; ++x) {
      const std::size_t index = sheet.index_of(sheet.clamped(wet + ivec2(x, z)));
      // Ground that falls away, as behind a dam, is no shore.
      sheet.water[index] = std::max(sheet.water[index], std::min(level, sheet.heights[index]));
      sheet.soil[index].ruggedness = std::min<float>(sheet.soil[index].ruggedness, kept_relief);
      sheet.soil[index].crags = 0.0F;
    }
  }
}

}  // namespace

void mark_beds(const Start& start, terrain::Heightfield& land) {
  if (start.plan.sea) {
    flood_country(start.plan.sea->level, land);
  }
  terrain::Sheet& sheet = land.sheets.front();
  for (std::size_t index = 0; index < start.cells.size(); ++index) {
    const Cell& cell = start.cells[index];
    if (cell.depth > bed_making_depth * sheet.shape.cell) {
      const ivec2 at = land.map_cell(start.grid.cell_of(index));
      const float level = sheet.height_of(at) + cell.depth;
      mark_shore(sheet, at, level);
      sheet.water[sheet.index_of(at)] = level;
    }
  }
}

}  // namespace cantrip::flow
