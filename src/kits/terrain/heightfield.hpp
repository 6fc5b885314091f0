#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/ground.hpp"
#include "core/identity.hpp"
#include "kits/terrain/dam_face.shared.h"
#include "kits/terrain/sheet.hpp"

namespace cantrip::terrain {

/// All that is known of a place, for what grows or lies there.
struct Locale {
  vec3 level{0.0F};
  float ruggedness = 0.0F;
  float crags = 0.0F;
  float wetness = 0.0F;
  float tended = 0.0F;  ///< The most of being farmed, cleared and built on.
  float gravel = 0.0F;
  float soft = 0.0F;  ///< The share that is sand, mud or loose earth.
};

/// A cell of the first sheet that a dam stands on.
struct Footing {
  ivec2 cell{0};
  float ground = 0.0F;  ///< Its height before the dam was built.
};

/// Cells of a sheet, from `low` up to but not including `high`.
struct CellBox {
  ivec2 low{0};
  ivec2 high{0};
};

/// The map and the country round it, in their world's frame.
class Heightfield final : public Ground {
 public:
  /// Level at `base`, with `resolution` cells across the map's `size` metres.
  Heightfield(float size, uint resolution, float base);

  /// The first is the map, with an apron of cells round it. Each later one holds the one before.
  std::vector<Sheet> sheets;

  float lowest = 0.0F;
  float highest = 0.0F;

  std::vector<std::vector<Footing>> footings;  ///< Of each dam, in the order of their entities.
  std::vector<DamFace> dams;                   ///< Likewise.

  /// The GPU keeps its copy for as long as this stays the same, and follows `touch`. Assign a new
  /// one after any other edit.
  Identity identity;

  /// To be called after a cell of the first sheet has had anything but its water changed.
  void touch(ivec2 cell);

  /// Goes up with each `touch`, from 0.
  std::uint64_t revision() const { return revision_; }

  /// The last at which the ground between two corners may have changed.
  std::uint64_t revision_within(vec2 low, vec2 high) const;

  /// A box that holds all that has been touched since then, unless nothing has.
  std::optional<CellBox> touched_since(std::uint64_t revision) const;

  float size() const { return size_; }
  uint resolution() const { return resolution_; }

  /// The cell of the first sheet that is this one of the map.
  ivec2 map_cell(uvec2 cell) const { return ivec2(cell) + apron_; }

  /// Of the map's cells alone, in rows.
  std::vector<float> map_heights() const;

  /// The finest that holds a place, or else the last.
  const Sheet& sheet_at(vec2 place) const;

  /// The grids' own height, with no fine relief.
  float coarse_height(vec2 place) const { return bedrock_at(place).level.x; }

  vec3 level_at(vec2 place) const;
  Locale locale_at(vec2 place) const;

  /// Far below the ground where there is none.
  float water_at(vec2 place) const;

  GroundPoint under(dvec3 point) const override;
  float unevenness(dvec3 centre, float radius) const override;

 private:
  Bedrock bedrock_at(vec2 place) const;
  vec2 within_country(vec2 place) const;

  float size_;
  uint resolution_;
  int apron_;
  std::uint64_t revision_ = 0;
  std::vector<std::uint64_t> block_revisions_;  ///< Of squares of cells, in rows.
};

/// Where the ground is asked for far beyond any country, a float would lose its place.
vec2 ground_place(dvec3 point);

vec3 normal_of(vec3 level);

}  // namespace cantrip::terrain
