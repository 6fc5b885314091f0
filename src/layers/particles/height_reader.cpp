#include "layers/particles/height_reader.hpp"

#include "draw/relief.hpp"
#include "draw/surveyed_ground.hpp"

namespace cantrip {

uint ground_form_in(const DrawList& list) {
  if (!list.all<GroundChart>().empty()) {
    return ground_open;
  }
  return list.all<Relief>().empty() ? ground_plain : ground_relief;
}

HeightReader::HeightReader(const DrawList& list) : form_(ground_form_in(list)) {
  if (form_ == ground_open) {
    origin_ = list.all<GroundChart>().front().origin;
    tiles_ = list.all<GroundTile>();
  } else if (form_ == ground_relief) {
    relief_ = &list.all<Relief>().front();
    origin_ = relief_->origin;
  }
}

HeightReader::HeightReader(const Ground& ground, dvec3 place)
    : form_(form_of(ground)),
      origin_(form_ == ground_open ? chart_origin_near(place) : dvec3(0.0)),
      ground_(&ground) {}

float HeightReader::relief_height(vec2 place, float ease) const {
  return relief_ != nullptr
             ? cantrip::relief_height(*relief_, place, ease)
             : static_cast<float>(ground_->eased_under({place.x, 0.0, place.y}, ease).y);
}

vec4 HeightReader::cell_corners(int level, ivec2 cell, float unknown) const {
  if (ground_ != nullptr) {
    const auto corner = [&](int x, int z) {
      const dvec3 offset = dvec3(cell.x + x, 0, cell.y + z) * double{chart_cell(level)};
      return ground_->under(origin_ + offset).position.y - origin_.y;
    };
    return {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
  }
  const uint key = tile_key(level, tile_of(cell));
  const auto tile = std::ranges::lower_bound(tiles_, key, {}, &GroundTile::key);
  if (tile == tiles_.end() || tile->key != key) {
    return vec4(unknown);
  }
  const int first = place_in_tile(cell);
  return {tile->heights[first], tile->heights[first + 1], tile->heights[first + tile_side],
          tile->heights[first + tile_side + 1]};
}

}  // namespace cantrip
