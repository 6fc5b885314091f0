#include "draw/surveyed_ground.hpp"

#include <algorithm>

#include "draw/relief.hpp"

namespace cantrip {
namespace {

/// The most of one level in a frame: 4 hectares of the finest. Beyond them the ground is a plane.
constexpr std::size_t most_tiles_of_level = 2500;

/// Once this many are kept, they are all forgotten.
constexpr std::size_t most_kept_tiles = 4 * most_tiles_of_level;

/// Room is made for this many at once, so that a caster can wander without allocating.
constexpr std::size_t usual_kept_tiles = 1024;

double tile_width(std::int64_t level) {
  return tile_cells * double{chart_cell(static_cast<int>(level))};
}

std::int64_t tile_number(double metres, std::int64_t level) {
  constexpr double farthest = 1e15;
  return static_cast<std::int64_t>(
      std::floor(std::clamp(metres, -farthest, farthest) / tile_width(level)));
}

std::array<std::int64_t, 2> tiles_from(dvec3 origin, const ChartSite& site) {
  return {site.x - tile_number(origin.x, site.level), site.z - tile_number(origin.z, site.level)};
}

void keep_each_once(std::vector<ChartSite>& sites) {
  std::ranges::sort(sites);
  sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
}

}  // namespace

ChartSite chart_site_at(dvec3 place) {
  return {0, tile_number(place.x, 0), tile_number(place.z, 0)};
}

dvec3 chart_origin_near(dvec3 place) {
  const double width = tile_width(chart_levels - 1);
  return {std::round(place.x / width) * width, place.y, std::round(place.z / width) * width};
}

void SurveyedGround::reshape(uint form) {
  form_ = form;
  kept_.clear();
  slots_.clear();
}

void SurveyedGround::chart(DrawList& list) {
  if (form_ != ground_open) {
    return;
  }
  const dvec3 origin = chart_origin_near(list.origin);
  find_wanted(list, origin);
  list.add(GroundChart{list.local(origin), static_cast<uint>(wanted_.size())});

  auto tile = list.append<GroundTile>(wanted_.size()).begin();
  for (const ChartSite& site : wanted_) {
    const auto [x, z] = tiles_from(origin, site);
    tile->key = tile_key(static_cast<int>(site.level), ivec2(x, z));
    std::ranges::transform(heights_of(site), std::begin(tile->heights),
                           [&](double height) { return static_cast<float>(height - origin.y); });
    ++tile;
  }
}

void SurveyedGround::find_wanted(const DrawList& list, dvec3 origin) {
  sites_.assign(list.all<ChartSite>().begin(), list.all<ChartSite>().end());
  std::erase_if(sites_, [&](const ChartSite& site) {
    const auto [x, z] = tiles_from(origin, site);
    return std::max(std::abs(x), std::abs(z)) > farthest_tile - tiles_round_site;
  });
  wanted_.clear();
  for (int level = 0; level < chart_levels; ++level) {
    keep_each_once(sites_);
    const std::size_t first = wanted_.size();
    for (ChartSite& site : sites_) {
      for (int x = -tiles_round_site; x <= tiles_round_site; ++x) {
        for (int z = -tiles_round_site; z <= tiles_round_site; ++z) {
          wanted_.push_back({level, site.x + x, site.z + z});
        }
      }
      site = {level + 1, site.x >> chart_level_shift, site.z >> chart_level_shift};
    }
    keep_each_once(wanted_);
    wanted_.resize(std::min(wanted_.size(), first + most_tiles_of_level));
  }
}

const SurveyedGround::Heights& SurveyedGround::heights_of(const ChartSite& site) {
  auto kept = std::ranges::lower_bound(kept_, site, {}, &KeptTile::site);
  if (kept != kept_.end() && kept->site == site) {
    return slots_[kept->slot];
  }
  if (kept_.empty() || kept_.size() == most_kept_tiles) {
    reshape(form_);
    kept_.reserve(usual_kept_tiles);
    slots_.reserve(usual_kept_tiles);
    kept = kept_.end();
  }
  kept_.insert(kept, {site, slots_.size()});

  const double cell = chart_cell(static_cast<int>(site.level));
  const dvec3 corner = dvec3(site.x, 0.0, site.z) * tile_width(site.level);
  Heights& heights = slots_.emplace_back();
  for (int index = 0; index < std::ssize(heights); ++index) {
    const dvec3 steps(index % tile_side, 0, index / tile_side);
    heights[index] = ground_.under(corner + steps * cell).position.y;
  }
  return heights;
}

uint form_of(const Ground& ground) {
  if (const auto* surveyed = dynamic_cast<const SurveyedGround*>(&ground)) {
    return surveyed->form();
  }
  const auto* floor = dynamic_cast<const ReliefGround*>(&ground);
  return floor != nullptr && floor->relief() != nullptr ? ground_relief : ground_plain;
}

}  // namespace cantrip
