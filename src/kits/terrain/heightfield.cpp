#include "kits/terrain/heightfield.hpp"

namespace cantrip::terrain {
namespace {

/// Each sheet of country is this many times as wide as the one within it.
constexpr float country_growth = 3.0F;

/// No more sheets are added once one is this wide, in metres.
constexpr float wide_enough = 150'000.0F;

/// The cells at a sheet's rim that only its neighbours' splines read.
constexpr float spline_margin = 2.5F;

/// Edits are kept track of in squares of this many cells a side.
constexpr int touch_block = 16;

int blocks_across(const Sheet& sheet) {
  return (sheet.side + touch_block - 1) / touch_block;
}

/// Narrower than any hummock.
constexpr float all_detail = 0.01F;

Bedrock bedrock_of(const Sheet& sheet, vec2 place) {
  const vec2 soil = sheet.blend_at(place, [&](std::size_t index) {
    return vec2(float{sheet.soil[index].ruggedness}, float{sheet.soil[index].crags});
  });
  return {sheet.level_at(place), sheet.shape.cell, soil.x, soil.y};
}

}  // namespace

vec2 ground_place(dvec3 point) {
  constexpr double farthest = 1e8;
  return glm::clamp(dvec2(point.x, point.z), -farthest, farthest);
}

vec3 normal_of(vec3 level) {
  return glm::normalize(vec3(-level.y, 1.0F, -level.z));
}

Heightfield::Heightfield(float size, uint resolution, float base)
    : lowest(base),
      highest(base),
      size_(size),
      resolution_(resolution),
      apron_(static_cast<int>(std::clamp(resolution / 24, 6U, 64U))) {
  const float cell = size / static_cast<float>(resolution);
  const float side = static_cast<float>(resolution) + 2.0F * static_cast<float>(apron_);
  sheets.reserve(max_sheets);
  sheets.emplace_back(SheetShape{cell, side, 0.5F * size, (0.5F * side - spline_margin) * cell},
                      base);

  const auto country_side = static_cast<float>(std::clamp(resolution / 2, 64U, 512U));
  float width = side * cell;
  do {
    width *= country_growth;
    const float country_cell = width / country_side;
    const float outer = 0.5F * width - spline_margin * country_cell;
    sheets.emplace_back(SheetShape{country_cell, country_side, 0.85F * outer, outer}, base);
  } while (sheets.size() < max_sheets && width < wide_enough);

  const auto blocks = static_cast<std::size_t>(blocks_across(sheets.front()));
  block_revisions_.resize(blocks * blocks);
}

void Heightfield::touch(ivec2 cell) {
  const ivec2 block = cell / touch_block;
  block_revisions_[block.y * blocks_across(sheets.front()) + block.x] = ++revision_;
}

std::uint64_t Heightfield::revision_within(vec2 low, vec2 high) const {
  if (revision_ == 0) {
    return 0;
  }
  const Sheet& map = sheets.front();
  const float margin = spline_margin * map.shape.cell;
  const ivec2 first = map.cell_at(low - margin) / touch_block;
  const ivec2 last = map.cell_at(high + margin) / touch_block;
  std::uint64_t latest = 0;
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      latest = std::max(latest, block_revisions_[z * blocks_across(map) + x]);
    }
  }
  return latest;
}

std::optional<CellBox> Heightfield::touched_since(std::uint64_t revision) const {
  if (revision == revision_) {
    return std::nullopt;
  }
  const int side = sheets.front().side;
  const int across = blocks_across(sheets.front());
  CellBox box{ivec2(side), ivec2(0)};
  for (int index = 0; index < across * across; ++index) {
    if (block_revisions_[index] > revision) {
      const ivec2 corner = ivec2(index % across, index / across) * touch_block;
      box = {glm::min(box.low, corner), glm::max(box.high, glm::min(corner + touch_block, side))};
    }
  }
  return box;
}

std::vector<float> Heightfield::map_heights() const {
  const Sheet& map = sheets.front();
  std::vector<float> all;
  all.reserve(std::size_t{resolution_} * resolution_);
  for (uint row = 0; row < resolution_; ++row) {
    const auto cells =
        std::span(map.heights).subspan(map.index_of(map_cell({0, row})), resolution_);
    all.insert(all.end(), cells.begin(), cells.end());
  }
  return all;
}

const Sheet& Heightfield::sheet_at(vec2 place) const {
  const float reach = reach_of(place);
  return *std::find_if(sheets.begin(), sheets.end() - 1,
                       [&](const Sheet& sheet) { return reach < sheet.shape.outer; });
}

vec2 Heightfield::within_country(vec2 place) const {
  const float limit = sheets.back().shape.outer;
  return {mirrored(place.x, limit).x, mirrored(place.y, limit).x};
}

Bedrock Heightfield::bedrock_at(vec2 place) const {
  const float limit = sheets.back().shape.outer;
  const vec2 across = mirrored(place.x, limit);
  const vec2 along = mirrored(place.y, limit);
  const vec2 within{across.x, along.x};
  const Sheet& sheet = sheet_at(within);
  Bedrock bedrock = bedrock_of(sheet, within);
  if (const float share = share_beyond(sheet.shape, within);
      share > 0.0F && &sheet != &sheets.back()) {
    const Bedrock next = bedrock_of(*(&sheet + 1), within);
    bedrock = {bedrock.level + (next.level - bedrock.level) * share,
               mix(bedrock.cell, next.cell, share), mix(bedrock.ruggedness, next.ruggedness, share),
               mix(bedrock.crags, next.crags, share)};
  }
  bedrock.level *= vec3(1.0F, across.y, along.y);
  return bedrock;
}

vec3 Heightfield::level_at(vec2 place) const {
  return finished_level(place, bedrock_at(place), all_detail);
}

Locale Heightfield::locale_at(vec2 place) const {
  const Bedrock bedrock = bedrock_at(place);
  const vec2 within = within_country(place);
  const Sheet& sheet = sheet_at(within);
  const vec4 blend = sheet.blend_at(within, [&](std::size_t index) {
    const LandUse& use = sheet.use[index];
    const Sediment& sediment = sheet.sediment[index];
    return vec4(float{sheet.soil[index].wetness},
                std::max<float>({use.farmed, use.cleared, use.built}), float{sediment.gravel},
                sediment.total() - sediment.gravel);
  });
  return {.level = finished_level(place, bedrock, all_detail),
          .ruggedness = bedrock.ruggedness,
          .crags = bedrock.crags,
          .wetness = blend.x,
          .tended = blend.y,
          .gravel = blend.z,
          .soft = blend.w};
}

float Heightfield::water_at(vec2 place) const {
  const vec2 within = within_country(place);
  const Sheet& sheet = sheet_at(within);
  return sheet.blend_at(within, [&](std::size_t index) { return sheet.water[index]; });
}

GroundPoint Heightfield::under(dvec3 point) const {
  const vec3 level = level_at(ground_place(point));
  return {{point.x, level.x, point.z}, normal_of(level)};
}

// It looks at two rings of places, and allows for the steepest slope seen to go on between them.
float Heightfield::unevenness(dvec3 centre, float radius) const {
  constexpr int spokes = 6;
  constexpr float widest_gap = 0.55F;
  const vec2 middle = ground_place(centre);
  const vec3 here = level_at(middle);
  float most = 0.0F;
  float steepest = glm::length(vec2(here.y, here.z));
  vec2 spoke{radius, 0.0F};
  for (int index = 0; index < 2 * spokes; ++index) {
    const vec3 there = level_at(middle + spoke * (index % 2 == 0 ? 0.9F : 0.6F));
    most = std::max(most, std::abs(there.x - here.x));
    steepest = std::max(steepest, glm::length(vec2(there.y, there.z)));
    spoke = spoke * 0.8660254F + vec2(-spoke.y, spoke.x) * 0.5F;
  }
  return most + steepest * widest_gap * radius;
}

}  // namespace cantrip::terrain
