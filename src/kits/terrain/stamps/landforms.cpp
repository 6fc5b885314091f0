// The stamps that raise and carve the land.

#include <bit>

#include "kits/terrain/fractals.hpp"
#include "kits/terrain/stamps/course.hpp"

namespace cantrip::terrain {
namespace {

/// A flank's height, from 1 at `out` = 0 to 0 at 1. A spur, where `spur` is 1, falls evenly, and a
/// corrie falls steeply and then runs out.
float flank(float out, float spur, float roughness) {
  constexpr float rounding = 0.035F;
  const float eased = (std::sqrt(out * out + rounding * rounding) - rounding) / (1.0F - rounding);
  const float rest = std::max(1.0F - eased, 0.0F);
  const float foot = rest * rest / (rest + 0.18F) * 1.18F;
  return std::pow(foot, 1.25F * std::exp2(2.4F * std::min(roughness, 1.3F) * (0.62F - spur)));
}

void roughen(Soil& soil, float ruggedness) {
  soil.ruggedness = std::max<float>(soil.ruggedness, ruggedness);
}

/// The share of a mountain's height at a place, given in radii from its summit.
float mountain_share(vec2 offset, float roughness, uint seed) {
  const float out = glm::length(offset);
  const vec2 bent = offset + drift(offset * 1.6F, seed) * (0.5F * roughness * std::min(out, 0.5F));
  const float bent_out = std::max(glm::length(bent), 1e-6F);
  const float spur = ridged(bent * ((0.8F + 0.6F * bent_out) / bent_out), 2, seed);
  const float tops = (ridged(bent * 2.4F, 3, seed + 9U) - 0.5F) * smoothstep(0.05F, 0.45F, out);
  return flank(mix(bent_out, out, out), spur, roughness) * (1.0F + 0.6F * roughness * tops);
}

/// Gives each station of a valley the height of its floor.
void lay_floor(Course& course, const Valley& valley, const Heightfield& land) {
  float lowest = infinity;
  for (Course::Station& station : course.stations) {
    if (valley.levels.empty()) {
      lowest = std::min(lowest, land.coarse_height(station.place) - 0.1F * valley.bank);
      station.value = lowest;
      continue;
    }
    const std::size_t last = valley.levels.size() - 1;
    const float place = progress(station.along, 0.0F, course.length()) * static_cast<float>(last);
    const auto before = static_cast<std::size_t>(place);
    station.value = mix(valley.levels[before], valley.levels[std::min(before + 1, last)],
                        place - static_cast<float>(before));
  }
}

}  // namespace

uint Worksite::seed_at(vec2 place) const {
  return hash(hash(seed, std::bit_cast<uint>(place.x)), std::bit_cast<uint>(place.y));
}

void apply(const Tilt& tilt, const Worksite& site) {
  // It is a plane over the map, and levels out in the country beyond.
  const float size = site.land.size();
  site.for_all_cells([&](Sheet& sheet, std::size_t index, vec2 place) {
    const float along = glm::dot(place, tilt.direction) / size;
    const float beyond = std::abs(along) - 1.5F;
    const float share = beyond > 0.0F ? std::copysign(1.5F + std::tanh(beyond), along) : along;
    sheet.heights[index] -= tilt.drop * share;
  });
}

void apply(const Hills& hills, const Worksite& site) {
  const uint seed = hash(site.seed, static_cast<uint>(hills.seed));
  const float ruggedness = saturate(25.0F * hills.amplitude / hills.scale);
  for (Sheet& sheet : site.land.sheets) {
    const int octaves = octaves_within(hills.scale, sheet.shape.cell, hills.octaves);
    sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
      const vec2 place = sheet.place_of(cell) / hills.scale;
      const float share = hills.is_ridged ? 2.0F * ridged(place, octaves, seed) - 1.0F
                                          : rolling(place, octaves, seed);
      sheet.heights[index] += hills.amplitude * share;
      roughen(sheet.soil[index], ruggedness);
    });
  }
}

void apply(const Mountain& mountain, const Worksite& site) {
  const uint seed = site.seed_at(mountain.centre);
  site.for_cells_near(
      mountain.centre, mountain.radius, [&](Sheet& sheet, std::size_t index, vec2 place) {
        const vec2 offset = (place - mountain.centre) / mountain.radius;
        const float inside = 1.0F - glm::length(offset);
        if (inside > 0.0F) {
          sheet.heights[index] +=
              mountain.height * mountain_share(offset, mountain.roughness, seed);
          roughen(sheet.soil[index], saturate(2.0F * mountain.roughness) * saturate(5.0F * inside));
        }
      });
}

void apply(const MountainRange& range, const Worksite& site) {
  const uint seed = site.seed_at(range.path.front());
  const float reach = 0.5F * range.width;
  const Course course(range.path, 0.2F * reach, 0.3F * reach * range.roughness, seed);
  for (Sheet& sheet : site.land.sheets) {
    course.for_cells(sheet, reach, [&](const Course::Bearing& cell) {
      const float out = cell.distance / reach;
      const vec2 place = cell.place / reach;
      const float peaks = saturate(0.35F + rolling({1.1F * cell.along / reach, 0.5F}, 2, seed));
      const float spur = ridged(1.3F * place + 0.5F * drift(place, seed), 3, seed);
      const float crest =
          1.0F - std::min(range.roughness, 1.2F) * (0.5F * peaks + 0.3F * (0.8F - spur));
      sheet.heights[cell.index] += range.height * crest * flank(out, spur, range.roughness);
      roughen(sheet.soil[cell.index],
              saturate(2.0F * range.roughness) * saturate(5.0F - 5.0F * out));
    });
  }
}

void apply(const Valley& valley, const Worksite& site) {
  constexpr float channel_depth = 0.12F;  // For each metre of its width.
  const uint seed = site.seed_at(valley.path.front());
  const float half = 0.5F * valley.width;
  const float reach = std::max(half + valley.bank, 0.5F * valley.channel);
  Course course(valley.path, 0.25F * reach, valley.wiggle, seed);
  lay_floor(course, valley, site.land);
  for (Sheet& sheet : site.land.sheets) {
    course.for_cells(sheet, reach, [&](const Course::Bearing& cell) {
      const float even = saturate((cell.distance - half) / valley.bank);
      const float bays = rolling(cell.place / (0.7F * valley.bank), 3, seed);
      const float up = saturate(even + 0.9F * bays * even * (1.0F - even));
      const float across = cell.distance / std::max(0.5F * valley.channel, 1e-6F);
      const float bed = channel_depth * valley.channel * (1.0F - smoothstep(0.3F, 1.0F, across));
      sheet.level_off(cell.index, cell.value, 1.0F - ease_smooth(up),
                      0.7F * (1.0F - saturate(4.0F * up)));
      sheet.heights[cell.index] -= bed;
    });
  }
}

void apply(const Basin& basin, const Worksite& site) {
  const float bottom =
      basin.floor.value_or(site.land.coarse_height(basin.centre) - 0.1F * basin.radius);
  site.for_cells_near(basin.centre, basin.radius + basin.rim_width,
                      [&](Sheet& sheet, std::size_t index, vec2 place) {
                        const float distance = glm::distance(place, basin.centre);
                        const float from_rim = std::abs(distance - basin.radius) / basin.rim_width;
                        const float inside = 1.0F - smoothstep(0.4F, 1.0F, distance / basin.radius);
                        sheet.heights[index] +=
                            basin.rim * (1.0F - smoothstep(0.0F, 1.0F, from_rim));
                        sheet.level_off(index, bottom, inside, 0.7F * inside);
                      });
}

}  // namespace cantrip::terrain
