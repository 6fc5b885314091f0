#include "kits/flow/gap.hpp"

#include "kits/terrain/fractals.hpp"

namespace cantrip::flow {
namespace {

/// The torn ends rise this many metres for each that they stand back.
constexpr float torn_slope = 1.5F;

/// While it opens, its floor falls away from the crest, so that the water never has a shelf to
/// cross.
constexpr float sill_slope = 0.5F;

}  // namespace

Gap::Gap(const terrain::Dam& dam, std::span<const terrain::Footing> footings,
         const terrain::Heightfield& land, const Grid& grid)
    : floor_(dam.crest),
      half_width_(std::max(0.5F * dam.gap.width, 1.5F * static_cast<float>(grid.cell))),
      seconds_(as_written(dam.breach_time)) {
  const vec2 centre = glm::mix(dam.from, dam.to, dam.gap.at);
  const vec2 along = glm::normalize(dam.to - dam.from);
  middle_ = {centre.x, dam.crest, centre.y};

  const terrain::Sheet& sheet = land.sheets.front();
  for (const terrain::Footing& footing : footings) {
    const ivec2 cell = footing.cell - land.map_cell({0, 0});
    const vec2 offset = sheet.place_of(footing.cell) - centre;
    const float ragged = 0.3F * half_width_ * terrain::rolling(offset / half_width_, 3, 5U);
    const float aside = std::abs(glm::dot(offset, along) + ragged);
    const float out = std::abs(offset.x * along.y - offset.y * along.x);
    if (grid.holds(cell)) {
      pieces_.push_back({cell, sheet.height_of(footing.cell), footing.ground, aside, out});
      floor_ = aside < half_width_ ? std::min(floor_, footing.ground) : floor_;
    }
  }
  std::erase_if(pieces_, [&](const Piece& piece) {
    return dam.gap.width == 0.0F || worn(piece, 1.0F) == 0.0F;
  });
}

float Gap::worn(const Piece& piece, float opened) const {
  const float sill = glm::mix(middle_.y, floor_, ease_smooth(opened)) -
                     sill_slope * piece.out * (1.0F - opened * opened);
  const float beside = std::max(piece.aside - half_width_ * glm::mix(0.3F, 0.85F, opened), 0.0F);
  const float height = std::max(sill + torn_slope * beside, piece.ground);
  return opened > 0.0F ? std::max(piece.top - height, 0.0F) : 0.0F;
}

}  // namespace cantrip::flow
