#include "kits/imposter/canopy/map_wood.hpp"

#include "core/parallel.hpp"
#include "kits/imposter/canopy/outline.hpp"
#include "kits/models/texels.hpp"

namespace cantrip::imposter {
namespace {

using terrain::CanopyMap;

constexpr float finest_canopy_texel = 1.0F;
constexpr float most_canopy_texels = 2048.0F;  ///< Along a side, but for the margin.
constexpr uint canopy_block = 1U << (terrain::canopy_mips - 1);

/// A thread fills this many rows at a time.
constexpr uint band_rows = 32;

// What is lower than this, in metres, is undergrowth, and what covers less is no building.
constexpr float lowest_crown = 2.5F;
constexpr float least_built_area = 5.0F;

/// A crown hides more from the side than it does from above.
constexpr float crown_closure = 1.5F;

enum class MapRole : std::uint8_t { none, crown, building };

MapRole role_of(const Planting& planting, const CrownOutline& outline) {
  if (outline.footing.empty() || planting.joins_canopy) {
    const bool is_tall = outline.height * planting.scale >= lowest_crown;
    return is_tall && outline.radius > 0.0F ? MapRole::crown : MapRole::none;
  }
  const float gap = outline.footing_gap * planting.scale;
  const float area = static_cast<float>(outline.footing.size()) * gap * gap;
  return planting.spin == 0 && area >= least_built_area ? MapRole::building : MapRole::none;
}

vec2 place_on_map(const Planting& planting, vec3 point) {
  const vec3 placed = planting.position + planting.rotation * (point * planting.scale);
  return {placed.x, placed.z};
}

/// As the kernels tint it.
vec3 color_of(const Planting& planting, const CrownOutline& outline) {
  return outline.leafage.color * glm::mix(vec3(planting.tint.g), planting.tint, outline.leafiness);
}

/// A planting that is on the map.
struct Imprint {
  vec2 middle{0.0F};
  float radius = 0.0F;
  uint planting = 0;
  MapRole role = MapRole::none;
};

/// What lies over one texel. The higher a crown is, the more it counts in the sums.
struct TexelStack {
  float open = 1.0F;
  float built = 0.0F;
  float weight = 0.0F;
  float top = 0.0F;
  float needles = 0.0F;
  vec4 leaves{0.0F};
};

class WoodMapper {
 public:
  explicit WoodMapper(const Wood& wood) : wood_(wood), outlines_(wood.species.size()) {
    for_each_in_parallel(outlines_.size(), [&](std::size_t index) {
      outlines_[index] = outline_of(*wood.species[index].scenery);
    });
    imprints_.reserve(wood.plantings.size());
    for (uint index = 0; index < wood.plantings.size(); ++index) {
      const Planting& planting = wood.plantings[index];
      const CrownOutline& outline = outlines_[planting.species];
      if (const MapRole role = role_of(planting, outline); role != MapRole::none) {
        imprints_.push_back(
            {place_on_map(planting, outline.middle), outline.radius * planting.scale, index, role});
      }
    }
  }

  CanopyMap take_map() {
    if (!imprints_.empty()) {
      frame_map();
      average_crowns();
      const std::vector<std::vector<Imprint>> bands = imprints_by_band();
      for_each_in_parallel(bands.size(), [&](std::size_t band) {
        fill_band(static_cast<int>(band * band_rows), bands[band]);
      });
    }
    return std::move(map_);
  }

 private:
  void frame_map() {
    map_.planted_low = vec2(infinity);
    map_.planted_high = vec2(-infinity);
    float widest = 0.0F;
    for (const Imprint& imprint : imprints_) {
      map_.planted_low = glm::min(map_.planted_low, imprint.middle);
      map_.planted_high = glm::max(map_.planted_high, imprint.middle);
      widest = std::max(widest, imprint.radius);
    }
    const vec2 span = map_.planted_high - map_.planted_low + 2.0F * widest;
    map_.texel = std::max(std::max(span.x, span.y) / most_canopy_texels, finest_canopy_texel);
    // The margin leaves room for the blur of the floor and the shade.
    const uvec2 size = uvec2(glm::ceil(span / (map_.texel * canopy_block) + 0.5F)) * canopy_block;
    map_.corner = 0.5F * (map_.planted_low + map_.planted_high - vec2(size) * map_.texel);
    for (Bitmap* image : {&map_.crowns, &map_.leaves}) {
      image->size = size;
      image->pixels.assign(std::size_t{size.x} * size.y, Rgba8(0));
    }
  }

  /// Calls `visit(planting, outline, area)` for each crown.
  template <typename Visit>
  void for_each_crown(Visit visit) const {
    for (const Imprint& imprint : imprints_) {
      if (imprint.role == MapRole::crown) {
        const Planting& planting = wood_.plantings[imprint.planting];
        visit(planting, outlines_[planting.species], double{imprint.radius} * imprint.radius);
      }
    }
  }

  void average_crowns() {
    glm::dvec4 color{0.0};  // With the sum of the weights in w.
    glm::dvec4 finish{0.0};
    dvec2 lean{0.0};
    for_each_crown([&](const Planting& planting, const CrownOutline& outline, double area) {
      const terrain::Leafage& leafage = outline.leafage;
      const float top = outline.height * planting.scale;
      color += area * glm::dvec4(color_of(planting, outline), 1.0);
      finish += area * glm::dvec4(leafage.openness, leafage.translucency, leafage.roughness, top);
      lean += area * dvec2(leafage.lean);
      map_.tallest = std::max(map_.tallest, top);
      ++map_.crown_count;
    });
    const double share = 1.0 / std::max(color.w, 1e-9);
    const vec4 usual = finish * share;
    map_.usual = {color * share, usual.x, usual.y, usual.z, lean * share};
    map_.usual_top = usual.w;

    std::array<glm::dvec4, 2> halves;
    halves.fill(glm::dvec4(map_.usual.color, 1.0));
    for_each_crown([&](const Planting& planting, const CrownOutline& outline, double area) {
      const vec3 own = color_of(planting, outline);
      halves.at(own.g > map_.usual.color.g ? 1 : 0) += area * glm::dvec4(own, 1.0);
    });
    map_.dark_color = halves[0] / halves[0].w;
    map_.pale_color = halves[1] / halves[1].w;
  }

  /// In texels, from the centre of the first.
  vec2 texel_place(vec2 place) const { return (place - map_.corner) / map_.texel - 0.5F; }

  std::vector<std::vector<Imprint>> imprints_by_band() const {
    std::vector<std::vector<Imprint>> bands(map_.crowns.size.y / band_rows);
    for (const Imprint& imprint : imprints_) {
      const float row = texel_place(imprint.middle).y;
      const float reach = imprint.radius / map_.texel + 1.0F;
      const uint last = static_cast<uint>(row + reach) / band_rows;
      for (uint band = static_cast<uint>(row - reach) / band_rows; band <= last; ++band) {
        bands.at(band).push_back(imprint);
      }
    }
    return bands;
  }

  void fill_band(int first_row, std::span<const Imprint> imprints) {
    const uint width = map_.crowns.size.x;
    std::vector<TexelStack> stacks(std::size_t{width} * band_rows);
    for (const Imprint& imprint : imprints) {
      if (imprint.role == MapRole::crown) {
        lay_crown(imprint, first_row, stacks);
      } else {
        lay_building(imprint, first_row, stacks);
      }
    }
    for (std::size_t index = 0; index < stacks.size(); ++index) {
      const TexelStack& stack = stacks[index];
      if (stack.weight == 0.0F && stack.built == 0.0F) {
        continue;
      }
      const float cover = 1.0F - stack.open;
      const float share = cover / std::max(stack.weight, 1e-20F);
      const std::size_t texel = std::size_t{width} * first_row + index;
      map_.crowns.pixels[texel] = models::plain_texel(
          {cover, stack.top * share, stack.needles * share, std::min(stack.built, 1.0F)});
      const vec3 color = vec3(stack.leaves) * (share / terrain::palest_crown);
      map_.leaves.pixels[texel] = models::srgb_texel(glm::min(color, 1.0F), stack.leaves.w * share);
    }
  }

  void lay_crown(const Imprint& imprint, int first_row, std::span<TexelStack> stacks) const {
    const Planting& planting = wood_.plantings[imprint.planting];
    const CrownOutline& outline = outlines_[planting.species];
    const vec4 leaves{color_of(planting, outline), outline.leafage.openness};
    const vec2 middle = texel_place(imprint.middle) - vec2(0, first_row);
    // A crown that could fall between texels is spread more thinly over them.
    const float own_radius = imprint.radius / map_.texel;
    const float radius = std::max(own_radius, 1.0F);
    const float density = crown_closure * own_radius * own_radius / (radius * radius);

    const ivec2 first = glm::max(ivec2(glm::ceil(middle - radius)), 0);
    const ivec2 last = {middle.x + radius,
                        std::min(std::floor(middle.y + radius), band_rows - 1.0F)};
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const float out = glm::distance(vec2(x, y), middle);
        if (out >= radius) {
          continue;
        }
        const float cover = std::min(outline.profile_at(out / radius).x * density, 1.0F);
        // A texel has the height of the highest part of it, so that a spire keeps its tip.
        const float top =
            saturate(outline.profile_at((out - 0.5F) / radius).y * planting.scale / map_.tallest);
        const float weight = cover * top * top * top;
        TexelStack& stack = stacks[std::size_t{map_.crowns.size.x} * y + x];
        stack.open *= 1.0F - cover;
        stack.weight += weight;
        stack.top += weight * top;
        stack.needles += weight * outline.needles;
        stack.leaves += weight * leaves;
      }
    }
  }

  /// Each place of its footing is shared among the four texels round it.
  void lay_building(const Imprint& imprint, int first_row, std::span<TexelStack> stacks) const {
    const Planting& planting = wood_.plantings[imprint.planting];
    const CrownOutline& outline = outlines_[planting.species];
    const float gap = outline.footing_gap * planting.scale / map_.texel;
    for (const vec2 point : outline.footing) {
      const vec2 place = texel_place(place_on_map(planting, {point.x, 0.0F, point.y}));
      for (const ivec2 corner : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
        const ivec2 texel = ivec2(place) + corner;
        const vec2 shares = 1.0F - glm::abs(place - vec2(texel));
        if (const auto row = static_cast<uint>(texel.y - first_row); row < band_rows) {
          stacks[std::size_t{map_.crowns.size.x} * row + texel.x].built +=
              shares.x * shares.y * gap * gap;
        }
      }
    }
  }

  const Wood& wood_;
  std::vector<CrownOutline> outlines_;
  std::vector<Imprint> imprints_;
  CanopyMap map_;
};

}  // namespace

CanopyMap map_wood(const Wood& wood) {
  return WoodMapper(wood).take_map();
}

}  // namespace cantrip::imposter
