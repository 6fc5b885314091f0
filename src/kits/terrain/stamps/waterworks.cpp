// The stamps that hold water. Each leaves its level running a little way under its shores, so that
// the shore is wherever the finished ground comes up through it.

#include <unordered_set>

#include "kits/terrain/fractals.hpp"
#include "kits/terrain/stamps/course.hpp"

namespace cantrip::terrain {
namespace {

void dig_hollow(const Lake& lake, float level, const Worksite& site) {
  const uint seed = site.seed_at(lake.centre);
  site.for_cells_near(
      lake.centre, 1.6F * lake.radius, [&](Sheet& sheet, std::size_t index, vec2 place) {
        const vec2 offset = (place - lake.centre) / lake.radius;
        const float out = glm::length(offset);
        const float bays = saturate(0.45F + rolling(offset * 1.3F, 4, seed));
        const float shore = out * (1.08F + 0.55F * bays);
        const float bowl = level + lake.depth * (shore * shore - 1.0F);
        const float share = (1.0F - smoothstep(1.0F, 1.7F, shore));
        sheet.level_off(index, std::min(bowl, sheet.heights[index]), share, 0.6F * share);
      });
}

/// Holds water in where it would run on past its radius, as a moraine does.
void bank_up(Sheet& sheet, ivec2 cell, float level, float radius) {
  constexpr float outer_slope = 0.3F;
  const vec2 centre = sheet.place_of(cell);
  const float top = (shore_cells + 1.0F) * sheet.shape.cell;
  const float crest = level + 0.003F * radius;
  const float reach = top + std::min((crest - sheet.height_of(cell)) / outer_slope, 0.5F * radius);
  sheet.for_cells_in(centre - reach, centre + reach, [&](std::size_t index, vec2 place) {
    const float distance = glm::distance(place, centre);
    const float height = crest - outer_slope * std::max(distance - top, 0.0F);
    if (height > sheet.heights[index]) {
      const float share = 1.0F - progress(distance, 0.5F * (top + reach), 0.5F * (reach - top));
      sheet.level_off(index, height, share, 0.3F * share);
    }
  });
}

/// Floods all that lies below the level, within the radius, and joined to the centre.
void fill_hollow(Sheet& sheet, const Lake& lake, float level) {
  const ivec2 start = sheet.cell_at(lake.centre);
  if (lake.radius < 2.0F * sheet.shape.cell ||
      glm::distance(sheet.place_of(start), lake.centre) > lake.radius) {
    return;
  }
  std::vector<ivec2> flooded{start};
  std::vector<ivec2> leaks;
  std::unordered_set<std::size_t> seen{sheet.index_of(start)};
  for (std::size_t next = 0; next < flooded.size(); ++next) {
    for (const ivec2 step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
      const ivec2 cell = sheet.clamped(flooded[next] + step);
      const std::size_t index = sheet.index_of(cell);
      if (sheet.heights[index] >= level || !seen.insert(index).second) {
        continue;
      }
      if (glm::distance(sheet.place_of(cell), lake.centre) < lake.radius) {
        flooded.push_back(cell);
      } else if (sheet.water[index] < level) {
        leaks.push_back(cell);
      }
    }
  }
  for (const ivec2 cell : leaks) {
    bank_up(sheet, cell, level, lake.radius);
  }
  const float margin = shore_cells * sheet.shape.cell;
  for (const ivec2 cell : flooded) {
    const vec2 place = sheet.place_of(cell);
    sheet.flood(sheet.index_of(cell), level + lake.surcharge);
    sheet.for_cells_in(place - margin, place + margin, [&](std::size_t index, vec2 /*place*/) {
      if (sheet.heights[index] >= level) {
        sheet.flood(index, level + lake.surcharge);
      }
    });
  }
}

}  // namespace

void apply(const Coast& coast, const Worksite& site) {
  const uint seed = site.seed_at(coast.direction);
  site.for_all_cells([&](Sheet& sheet, std::size_t index, vec2 place) {
    const float straight = (glm::dot(place, coast.direction) - coast.at) / coast.width;
    if (straight < -1.0F) {
      return;
    }
    const float bays = straight < 2.0F ? rolling(place / (1.5F * coast.width), 4, seed) : 0.0F;
    const float even = saturate(straight);
    const float share = ease_smooth(saturate(even + 1.4F * bays * even * (1.0F - even)));
    sheet.level_off(index, coast.floor, share, share);
    if (straight > 0.0F || sheet.heights[index] > coast.level) {
      sheet.flood(index, coast.level);
    } else {
      // Low ground behind the shore stays dry, as the sea's level sinks away under it.
      sheet.flood(index, mix(coast.level, sheet.heights[index] - 1.0F, -straight));
    }
  });
}

void lay_beaches(Heightfield& land, float level) {
  constexpr float widest = 45.0F;
  constexpr float highest = 3.2F;
  for (Sheet& sheet : land.sheets) {
    sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
      const float above = sheet.heights[index] - level;
      if (sheet.water[index] != level || above > highest) {
        return;
      }
      const float fall = glm::length(sheet.slope_of(cell, 2));
      const float coves = saturate(0.7F + swell(sheet.place_of(cell) / 130.0F, 9U).x);
      const float top = std::min(fall * widest, highest) * coves + 0.05F;
      const float share = 1.0F - progress(above, 0.5F * top, 0.5F * top);
      const float stony = smoothstep(0.14F, 0.3F, fall);
      sheet.sediment[index].cover_with(share * vec4(stony, 1.0F - stony, 0.0F, 0.0F));
      sheet.use[index].forest = sheet.use[index].forest * (1.0F - share);
    });
  }
}

void apply(const Lake& lake, const Worksite& site) {
  const float ground = site.land.coarse_height(lake.centre);
  const float level = lake.level.value_or(ground - 0.1F * lake.depth);
  if (ground >= level) {
    dig_hollow(lake, level, site);
  }
  for (Sheet& sheet : site.land.sheets) {
    fill_hollow(sheet, lake, level);
  }
}

void apply(const Dam& dam, const Worksite& site) {
  const float length = glm::distance(dam.from, dam.to);
  const Points ends{dam.from, dam.to};
  Course course(ends, length / 16.0F, 0.0F, 0);
  float lowest = dam.crest;
  for (const Course::Station& station : course.stations) {
    lowest = std::min(lowest, site.land.coarse_height(station.place));
  }
  const float reach = 0.5F * dam.top + 1.5F * dam.side * (dam.crest - lowest) + 1e-3F;
  const float opened = saturate(dam.breached / dam.breach_time);
  std::vector<Footing>& footings = site.land.footings.emplace_back();
  site.land.dams.push_back({.middle = 0.5F * (dam.from + dam.to),
                            .along = (dam.to - dam.from) / length,
                            .half_length = 0.5F * length,
                            .crest = dam.crest,
                            .half_top = 0.5F * dam.top,
                            .half_spillway = 0.5F * dam.spillway.width});
  for (Sheet& sheet : site.land.sheets) {
    course.for_cells(sheet, reach, [&](const Course::Bearing& at) {
      const float along = glm::dot(at.place - dam.from, dam.to - dam.from) / length;
      const bool spills = std::abs(along - 0.5F * length) < 0.5F * dam.spillway.width;
      const bool fails = std::abs(along - dam.gap.at * length) < 0.5F * dam.gap.width;
      const float face = dam.crest - std::max(at.distance - 0.5F * dam.top, 0.0F) / dam.side;
      const float height = std::min({face - (spills ? dam.spillway.chute : 0.0F),
                                     dam.crest - (spills ? dam.spillway.depth : 0.0F),
                                     mix(dam.crest, lowest, fails ? opened : 0.0F)});
      if (height > sheet.heights[at.index]) {
        if (&sheet == site.land.sheets.data()) {
          footings.push_back({sheet.cell_at(at.place), sheet.heights[at.index]});
        }
        sheet.level_off(at.index, height, 1.0F, 1.0F);
        sheet.use[at.index] = {};
        sheet.use[at.index].built = 1.0F;
        sheet.sediment[at.index] = {};
      }
    });
  }
}

}  // namespace cantrip::terrain
