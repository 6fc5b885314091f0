#include "kits/terrain/plan.hpp"

#include <map>
#include <mutex>

#include "kits/terrain/fractals.hpp"
#include "kits/terrain/weathering.hpp"
#include "scenario/limits.hpp"
#include "schema/part_fields.hpp"

namespace cantrip::terrain {

Fields fields(Tag<Climate>) {
  return {
      field(&Climate::snow_line, "snowLine", "The height above which snow lies")
          .metres(-1e5, 1e5)
          .slider(0, 2000)
          .group("Terrain"),
      field(&Climate::wetness, "wetness", "0 is a drought, and 1 is just after rain").range(0, 1),
      field(&Climate::autumn, "autumn", "0 is the green of summer, and 1 is russet").range(0, 1),
  };
}

Fields fields(Tag<TerrainPlan>) {
  using P = TerrainPlan;
  return joined(
      {{field(&P::size, "size", "The side of the map").metres(0.1, 1e6).slider(100, 16000),
        field(&P::resolution, "resolution", "Cells along that side")
            .range(2, limits::grid_side)
            .slider(64, 2048),
        field(&P::base, "base", "The height of the ground before any stamp")
            .metres(-2e4, 2e4)
            .slider(-100, 1000),
        field(&P::erosion, "erosion", "How deep gullies are cut").range(0, 3),
        field(&P::surroundings, "surroundings",
              "The height of the country's mountains, as a share of the map's")
            .range(0, 3),
        field(&P::seed, "seed", "Gives other spurs, bays and gullies").range(0, 1e9).slider(0, 100),
        field(&P::meadow, "meadow", "0 is moor, and 1 is meadow with wild flowers").range(0, 1)},
       part_fields(&P::climate)});
}

namespace {

/// What must be known of the stamps before the first is applied.
struct Prospect {
  float peaks = 0.0F;   ///< The height of the tallest mountain.
  float relief = 0.0F;  ///< The same, or that of the hills.
  const Entity* last_landform = nullptr;
  std::size_t digest = 0;
};

void stir(std::size_t& digest, std::size_t more) {
  digest ^= more + 0x9E3779B97F4A7C15ULL + (digest << 12U) + (digest >> 4U);
}

template <typename... Shapes>
bool is_any_of(const Stamp& stamp) {
  return (std::holds_alternative<Shapes>(stamp.shape) || ...);
}

Prospect prospect_of(const TerrainPlan& plan, std::span<const Entity* const> entities) {
  Prospect prospect{.digest = std::size_t{plan.seed} << 16U | plan.resolution};
  for (const float number : {plan.size, plan.base, plan.erosion, plan.surroundings}) {
    stir(prospect.digest, std::hash<float>{}(number));
  }
  for (const Entity* entity : entities) {
    const auto* stamp = entity->as<Stamp>();
    if (stamp == nullptr) {
      continue;
    }
    stir(prospect.digest, stamp->digest);
    if (const auto* mountain = std::get_if<Mountain>(&stamp->shape)) {
      prospect.peaks = std::max(prospect.peaks, mountain->height);
    } else if (const auto* range = std::get_if<MountainRange>(&stamp->shape)) {
      prospect.peaks = std::max(prospect.peaks, range->height);
    } else if (const auto* hills = std::get_if<Hills>(&stamp->shape)) {
      prospect.relief = std::max(prospect.relief, 3.0F * hills->amplitude);
    } else if (const auto* heightmap = std::get_if<Heightmap>(&stamp->shape)) {
      const std::string bytes = read_file(heightmap->file, std::numeric_limits<int>::max());
      stir(prospect.digest, std::hash<std::string>{}(bytes));
    }
    if (is_any_of<Hills, Mountain, MountainRange, Valley, Basin, Coast>(*stamp)) {
      prospect.last_landform = entity;
    }
  }
  prospect.relief = std::max(prospect.relief, prospect.peaks);
  return prospect;
}

/// Mountains that start at the map's edge, in massifs with glens and low ground between them.
void raise_country(const Worksite& site, float height) {
  const float width = 6.0F * height;
  const float edge = 0.5F * site.land.size();
  const uint seed = hash(site.seed, 77U);
  site.for_all_cells([&](Sheet& sheet, std::size_t index, vec2 place) {
    const float beyond = glm::length(glm::max(glm::abs(place) - edge, 0.0F));
    if (beyond == 0.0F) {
      return;
    }
    const vec2 at = place / width;
    const float presence = smoothstep(0.0F, 0.4F * width, beyond);
    const float massifs = smoothstep(-0.55F, 0.35F, rolling(0.31F * at, 2, seed + 50U));
    const int octaves = octaves_within(width, sheet.shape.cell, 5);
    const float crests = ridged(at + 0.3F * drift(1.2F * at, seed), octaves, seed);
    sheet.heights[index] +=
        height * presence * mix(0.45F, 0.98F, massifs) * crests * std::sqrt(crests);
    sheet.soil[index].ruggedness = presence;
  });
}

std::shared_ptr<Heightfield> stamp_land(const TerrainPlan& plan, const Prospect& prospect,
                                        std::span<const Entity* const> entities) {
  auto land = std::make_shared<Heightfield>(plan.size, plan.resolution, plan.base);
  const Worksite site{*land, plan.seed};
  if (const float height = prospect.peaks * plan.surroundings; height > 1e-3F * plan.size) {
    raise_country(site, height);
  }
  for (const Entity* entity : entities) {
    if (const auto* stamp = entity->as<Stamp>()) {
      std::visit([&](const auto& shape) { apply(shape, site); }, stamp->shape);
    }
    if (entity == prospect.last_landform) {
      for (Sheet& sheet : land->sheets) {
        weather(sheet, {prospect.relief, plan.erosion, plan.seed});
      }
    }
  }
  for (const Entity* entity : entities) {
    const auto* stamp = entity->as<Stamp>();
    if (const Coast* coast = stamp != nullptr ? std::get_if<Coast>(&stamp->shape) : nullptr) {
      lay_beaches(*land, coast->level);
    }
  }
  land->lowest = infinity;
  land->highest = -infinity;
  for (Sheet& sheet : land->sheets) {
    survey(sheet);
    const auto [lowest, highest] = std::ranges::minmax(sheet.heights);
    land->lowest = std::min(land->lowest, lowest);
    land->highest = std::max(land->highest, highest);
  }
  return land;
}

}  // namespace

std::shared_ptr<const Heightfield> build_land(const TerrainPlan& plan,
                                              std::span<const Entity* const> entities) {
  static std::mutex mutex;
  static std::map<std::size_t, std::weak_ptr<const Heightfield>> built;

  const Prospect prospect = prospect_of(plan, entities);
  const std::scoped_lock lock(mutex);
  std::erase_if(built, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const Heightfield> land = built[prospect.digest].lock();
  if (!land) {
    land = stamp_land(plan, prospect, entities);
    built[prospect.digest] = land;
  }
  return land;
}

std::vector<const Entity*> with_lakes_filled_late(std::span<const Entity* const> entities) {
  const auto shapes_basins = [](const Entity* entity) {
    const auto* stamp = entity->as<Stamp>();
    return stamp != nullptr &&
           is_any_of<Tilt, Hills, Mountain, MountainRange, Valley, Basin, Coast, Heightmap, Dam>(
               *stamp);
  };
  const auto is_no_lake = [](const Entity* entity) {
    const auto* stamp = entity->as<Stamp>();
    return stamp == nullptr || !is_any_of<Lake>(*stamp);
  };
  std::vector<const Entity*> ordered(entities.begin(), entities.end());
  std::stable_partition(ordered.begin(),
                        std::find_if(ordered.rbegin(), ordered.rend(), shapes_basins).base(),
                        is_no_lake);
  return ordered;
}

}  // namespace cantrip::terrain
