#include "kits/imposter/seedbed.hpp"

#include <bit>

#include "kits/terrain/terrain.hpp"

namespace cantrip::imposter {
namespace {

/// Under a foot of up to this radius, the ground is taken for a plane.
constexpr float widest_planar_foot = 2.0F;

template <typename Cell>
std::size_t digest_of_cells(const std::vector<Cell>& cells) {
  return std::hash<std::string_view>{}(
      {reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(Cell)});
}

}  // namespace

void Recipe::add_numbers(std::initializer_list<float> numbers) {
  for (const float number : numbers) {
    add(std::bit_cast<uint>(number));
  }
}

Seedbed::Seedbed(const terrain::TerrainPart& terrain)
    : ground_(terrain.land()), terrain_(&terrain), land_(&terrain.land()) {}

vec3 Seedbed::level_at(vec2 place) const {
  if (land_ != nullptr) {
    return land_->level_at(place);
  }
  const GroundPoint point = ground_.under({place.x, 0.0, place.y});
  return {point.position.y, -point.normal.x / point.normal.y, -point.normal.z / point.normal.y};
}

Footprint Seedbed::footprint_at(vec2 place) const {
  if (land_ == nullptr) {
    return {.level = level_at(place)};
  }
  const terrain::Locale locale = land_->locale_at(place);
  return {.level = locale.level,
          .above_water = locale.level.x - land_->water_at(place),
          .wetness = locale.wetness,
          .tended = locale.tended,
          .bare = locale.gravel + locale.soft};
}

float Seedbed::rough_gradient_at(vec2 place) const {
  if (land_ == nullptr) {
    return 0.0F;
  }
  const terrain::Sheet& sheet = land_->sheet_at(place);
  return glm::length(sheet.slope_of(sheet.cell_at(place)));
}

float Seedbed::forest_at(vec2 place) const {
  if (land_ == nullptr) {
    return 0.0F;
  }
  const terrain::Sheet& sheet = land_->sheet_at(place);
  return sheet.blend_at(place, [&](std::size_t index) { return float{sheet.use[index].forest}; });
}

float Seedbed::footing_at(vec2 place, vec3 level, float foot, vec3 up) const {
  const vec2 own_rise = -vec2(up.x, up.z) / std::max(up.y, 0.2F);
  const vec2 rise{level.y, level.z};
  if (foot <= widest_planar_foot) {
    const float for_hummocks = land_ != nullptr ? std::min(glm::length(rise), 0.15F) : 0.0F;
    return level.x - foot * (glm::distance(rise, own_rise) + for_hummocks);
  }
  constexpr int spokes = 12;
  float lowest = level.x;
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const float angle = tau * static_cast<float>(spoke) / spokes;
    const vec2 offset = foot * vec2(std::cos(angle), std::sin(angle));
    lowest = std::min(lowest, level_at(place + offset).x - glm::dot(own_rise, offset));
  }
  return lowest;
}

std::uint64_t Seedbed::digest() const {
  Recipe recipe;
  if (land_ == nullptr) {
    constexpr float anywhere = 1e4F;
    recipe.add_numbers({level_at(vec2(0.0F)).x, ground_.unevenness(dvec3(0.0), anywhere)});
    return recipe.digest();
  }
  recipe.add(terrain_->stamped_land().identity.value());
  if (land_ != &terrain_->stamped_land()) {
    for (const terrain::Sheet& sheet : land_->sheets) {
      recipe.add(digest_of_cells(sheet.water));
      recipe.add(digest_of_cells(sheet.sediment));
    }
  }
  return recipe.digest();
}

}  // namespace cantrip::imposter
