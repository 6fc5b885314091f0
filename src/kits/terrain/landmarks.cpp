#include "kits/terrain/terrain.hpp"

namespace cantrip::terrain {
namespace {

/// Where a stamp is, seen from above.
struct Extent {
  vec2 centre{0.0F};
  float radius = 0.0F;
  bool is_peak = false;
};

template <typename Shape>
std::optional<Extent> extent_of(const Shape& shape) {
  constexpr bool is_peak = std::is_same_v<Shape, Mountain> || std::is_same_v<Shape, MountainRange>;
  if constexpr (requires { shape.centre; }) {
    return Extent{shape.centre, shape.radius, is_peak};
  } else if constexpr (requires { shape.path; }) {
    const std::size_t last = shape.path.size() - 1;
    const vec2 middle = 0.5F * (shape.path[last / 2] + shape.path[(last + 1) / 2]);
    const float length = glm::distance(shape.path.front(), shape.path.back());
    return Extent{middle, std::max(0.5F * shape.width, 0.1F * length), is_peak};
  } else if constexpr (requires { shape.crest; }) {
    return Extent{0.5F * (shape.from + shape.to), 0.5F * glm::distance(shape.from, shape.to)};
  } else {
    return std::nullopt;
  }
}

/// Climbs from a place, in ever shorter steps.
vec2 summit_near(const Heightfield& land, vec2 place, float reach) {
  constexpr int rounds = 14;
  float best = land.level_at(place).x;
  for (int round = 0; round < rounds; ++round) {
    const vec2 from = place;
    for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
      const float height = land.level_at(from + way * reach).x;
      place = height > best ? from + way * reach : place;
      best = std::max(best, height);
    }
    reach *= 0.7F;
  }
  return place;
}

/// It is not turned, so that a world anchored to it keeps its own bearing.
Placement place_of(const Heightfield& land, const Extent& extent) {
  const vec2 place =
      extent.is_peak ? summit_near(land, extent.centre, 0.06F * extent.radius) : extent.centre;
  const float height = std::max(land.level_at(place).x, land.water_at(place));
  return {{place.x, height, place.y}};
}

/// They lie toward +Z.
std::vector<std::pair<std::string, Shot>> plain_spots_of(const Extent& extent) {
  const double radius = extent.radius;
  const Shot above{dvec3(0.35, 0.5, 1.1) * radius, dvec3(0.0)};
  if (extent.is_peak) {
    return {{"summit", {{0.0, 2.5, 0.0}, {0.0, -0.2 * radius, radius}}},
            {"above", {dvec3(0.25, 0.1, 0.7) * radius, {0.0, -0.08 * radius, 0.0}}}};
  }
  return {{"centre", {{0.0, 1.7, 0.0}, {0.0, 1.7, radius}}}, {"above", above}};
}

/// They lie toward the middle of the map.
std::vector<std::pair<std::string, Shot>> spots_of(const Extent& extent) {
  const bool is_central = extent.centre == vec2(0.0F);
  const quat turn =
      is_central ? no_rotation : yaw_rotation(yaw_of({-extent.centre.x, 0.0F, -extent.centre.y}));
  std::vector<std::pair<std::string, Shot>> spots = plain_spots_of(extent);
  for (auto& [name, shot] : spots) {
    shot = {turn * vec3(shot.eye), turn * vec3(shot.target)};
  }
  return spots;
}

Shot overview_of(const Heightfield& land) {
  const float size = land.size();
  const vec2 stand = vec2(-0.36F, 0.46F) * size;
  const float middle = land.coarse_height(vec2(0.0F));
  const float height = std::max(middle + 0.2F * size, land.coarse_height(stand) + 0.1F * size);
  return {{stand.x, height, stand.y}, {0.0, middle + 0.04 * size, 0.0}};
}

}  // namespace

void add_landmarks(const TerrainPart& part, PartSetup& setup) {
  setup.offer_overview([&part] { return overview_of(part.stamped_land()); });
  for (const Entity* entity : setup.entities()) {
    const auto* stamp = entity->as<Stamp>();
    const std::optional<Extent> extent =
        stamp != nullptr
            ? std::visit([](const auto& shape) { return extent_of(shape); }, stamp->shape)
            : std::nullopt;
    if (!extent) {
      continue;
    }
    const auto place = [&part, own = *extent, found = std::optional<Placement>()]() mutable {
      found = found ? found : place_of(part.stamped_land(), own);
      return *found;
    };
    setup.add_landmark({.id = entity->id,
                        .group = std::string(entity->type->name),
                        .label = entity->label,
                        .radius = extent->radius,
                        .place = place,
                        .spots = spots_of(*extent)});
  }
}

}  // namespace cantrip::terrain
