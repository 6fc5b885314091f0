// The stamps that say what the land is used for.

#include "kits/terrain/fractals.hpp"
#include "kits/terrain/stamps/stamps.hpp"

namespace cantrip::terrain {
namespace {

/// A clearing blends into the land round it by this many of its radii.
constexpr float clearing_reach = 1.8F;

/// From 1 in the middle to 0 at a ragged edge, which lies within one radius.
float ragged_disc(vec2 offset, uint seed) {
  return 1.0F -
         glm::length(offset) * (1.0F + 0.7F * saturate(0.4F + rolling(offset * 1.7F, 4, seed)));
}

/// The plane that best fits the land round a place, as a level there.
vec3 trend_at(const Heightfield& land, vec2 centre, float radius) {
  const auto height = [&](float x, float z) {
    return land.coarse_height(centre + vec2(x, z) * radius);
  };
  const vec2 rise{height(1.0F, 0.0F) - height(-1.0F, 0.0F),
                  height(0.0F, 1.0F) - height(0.0F, -1.0F)};
  return {height(0.0F, 0.0F), rise / (2.0F * radius)};
}

float height_on(vec3 trend, vec2 offset) {
  return trend.x + glm::dot(vec2(trend.y, trend.z), offset);
}

}  // namespace

void apply(const Clearing& clearing, const Worksite& site) {
  const float kept = 1.0F - clearing.flatten;
  const vec3 trend = trend_at(site.land, clearing.centre, clearing.radius) * vec3(1.0F, kept, kept);
  site.for_cells_near(clearing.centre, clearing_reach * clearing.radius,
                      [&](Sheet& sheet, std::size_t index, vec2 place) {
                        const vec2 offset = place - clearing.centre;
                        const float out = glm::length(offset) / clearing.radius;
                        const float share = 1.0F - smoothstep(1.0F, clearing_reach, out);
                        sheet.level_off(index, height_on(trend, offset), share,
                                        share * mix(0.3F, 1.0F, clearing.flatten));
                        LandUse& use = sheet.use[index];
                        const float open = 1.0F - smoothstep(0.7F, 1.3F, out);
                        use.cleared = std::max<float>(use.cleared, open);
                        use.forest = use.forest * (1.0F - share);
                      });
}

void apply(const Town& town, const Worksite& site) {
  const uint seed = site.seed_at(town.centre);
  const vec3 trend = trend_at(site.land, town.centre, 0.5F * town.radius);
  site.for_cells_near(town.centre, town.radius, [&](Sheet& sheet, std::size_t index, vec2 place) {
    const vec2 offset = place - town.centre;
    const float inside = ragged_disc(offset / town.radius, seed);
    const float share = smoothstep(0.0F, 0.25F, inside);
    // Shores and river banks keep their shape.
    const bool is_dry = sheet.water[index] == dry_level;
    sheet.level_off(index, height_on(trend, offset),
                    is_dry ? 0.3F * smoothstep(0.0F, 0.7F, inside) : 0.0F, 0.8F * share);
    LandUse& use = sheet.use[index];
    use.farmed = std::max<float>(use.farmed, share);
    use.forest = use.forest * (1.0F - share);
  });
}

void apply(const Forest& forest, const Worksite& site) {
  const uint seed = site.seed_at(forest.centre);
  site.for_cells_near(
      forest.centre, forest.radius, [&](Sheet& sheet, std::size_t index, vec2 place) {
        const vec2 offset = (place - forest.centre) / forest.radius;
        if (glm::length(offset) >= 1.0F || sheet.water[index] > sheet.heights[index] - 1.0F) {
          return;
        }
        const float glades = saturate(0.5F + 0.8F * rolling(offset * 4.0F, 3, seed + 7U));
        const float share = smoothstep(0.0F, 0.3F, ragged_disc(offset, seed)) *
                            smoothstep(0.0F, 0.4F, 1.4F * forest.density - glades);
        const float footing =
            1.0F - smoothstep(0.55F, 0.9F, glm::length(sheet.slope_of(sheet.cell_at(place), 2)));
        LandUse& use = sheet.use[index];
        const float bare = std::max<float>(use.built, sheet.sediment[index].total());
        use.forest = std::max<float>(use.forest, share * footing * saturate(1.0F - bare));
        use.farmed = use.farmed * (1.0F - share);
        use.cleared = use.cleared * (1.0F - share);
      });
}

}  // namespace cantrip::terrain
