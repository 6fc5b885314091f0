#include "kits/flow/beds.hpp"

namespace cantrip::flow {
namespace {

/// How many cells its level runs on under a shore.
constexpr int shore_reach = 2;

/// A bed keeps this much of the relief that is too fine for the solver to know of.
constexpr float kept_relief = 0.12F;

/// A shore is washed bare up to this share of a cell's width above the water.
constexpr float washed_height = 0.3F;

/// A puddle does not, and water that runs need be less deep than water that stands.
bool makes_bed(const Cell& cell, float cell_width) {
  const bool runs = glm::length(cell.velocity) > 0.5F;
  return cell.depth > (runs ? 0.02F : 0.07F) * cell_width;
}

void flood_country(float level, terrain::Heightfield& land) {
  for (terrain::Sheet& sheet : land.sheets) {
    for (float& water : sheet.water) {
      water = std::max(water, level);
    }
  }
  terrain::lay_beaches(land, level);
}

/// Makes up a cell's sediment to a total, with what water of this depth and speed would leave.
void deposit(terrain::Sheet& sheet, std::size_t index, float total, float depth, float speed) {
  terrain::Sediment& sediment = sheet.sediment[index];
  const float more = std::max(total * (1.0F - sheet.use[index].built) - sediment.total(), 0.0F);
  const float settled = progress(depth, 0.8F, 2.5F) * (1.0F - progress(speed, 0.3F, 0.5F));
  const float sandy = 0.25F * (1.0F - progress(speed, 0.5F, 1.5F));
  sediment.gravel = sediment.gravel + more * (1.0F - settled) * (1.0F - sandy);
  sediment.sand = sediment.sand + more * (1.0F - settled) * sandy;
  sediment.mud = sediment.mud + more * settled;
  sheet.use[index].forest = sheet.use[index].forest * (1.0F - total);
}

void mark_shore(terrain::Sheet& sheet, ivec2 wet, float level) {
  for (int z = -shore_reach; z <= shore_reach; ++z) {
    for (int x = -shore_reach; x <= shore_reach; ++x) {
      const std::size_t index = sheet.index_of(sheet.clamped(wet + ivec2(x, z)));
      // Ground that falls away, as behind a dam, is no shore.
      sheet.water[index] = std::max(sheet.water[index], std::min(level, sheet.heights[index]));
      sheet.soil[index].ruggedness = std::min<float>(sheet.soil[index].ruggedness, kept_relief);
      sheet.soil[index].crags = 0.0F;
      if (std::max(std::abs(x), std::abs(z)) == 1) {
        const float above = (sheet.heights[index] - level) / (washed_height * sheet.shape.cell);
        deposit(sheet, index, 0.7F * saturate(1.0F - 0.6F * above), 0.0F, 0.0F);
      }
    }
  }
}

}  // namespace

void mark_beds(const Start& start, terrain::Heightfield& land) {
  if (start.plan.sea) {
    flood_country(start.plan.sea->level, land);
  }
  terrain::Sheet& sheet = land.sheets.front();
  const auto for_each_wet_cell = [&](const auto& visit) {
    for (std::size_t index = 0; index < start.cells.size(); ++index) {
      if (makes_bed(start.cells[index], sheet.shape.cell)) {
        visit(start.cells[index], land.map_cell(start.grid.cell_of(index)));
      }
    }
  };
  for_each_wet_cell([&](const Cell& cell, ivec2 at) {
    deposit(sheet, sheet.index_of(at), 1.0F, cell.depth, glm::length(cell.velocity));
  });
  for_each_wet_cell([&](const Cell& cell, ivec2 at) {
    const float level = sheet.height_of(at) + cell.depth;
    mark_shore(sheet, at, level);
    sheet.water[sheet.index_of(at)] = level;
  });
}

}  // namespace cantrip::flow
