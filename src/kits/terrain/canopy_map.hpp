// What stands on a land, as seen from straight above. Another kit makes it, and the terrain draws
// its far trees, their shade and the floor under them from it.
#pragma once

#include "assets/image.hpp"
#include "core/identity.hpp"

namespace cantrip::terrain {

/// Each side of a map is a whole number of its last mip's texels.
inline constexpr uint canopy_mips = 8;

/// No crown is paler than this.
inline constexpr float palest_crown = 0.5F;

/// How a crown looks from the side, on average.
struct Leafage {
  vec3 color{0.0F};
  float openness = 0.0F;
  float translucency = 0.0F;
  float roughness = 0.0F;
  vec2 lean{0.0F};  ///< Its normal, toward the viewer and upward.
};

struct CanopyMap {
  vec2 corner{0.0F};  ///< The least x and z, in the land's frame.
  float texel = 1.0F;

  /// The box round the crowns' trunks.
  vec2 planted_low{0.0F};
  vec2 planted_high{0.0F};

  /// The share of the ground that crowns cover; that times their top's height as a share of
  /// `tallest`; that times the share that bear needles; and the share that is built over.
  Bitmap crowns;

  /// Their colour as a share of `palest_crown` in sRGB, and their openness. Both are times their
  /// cover.
  Bitmap leaves;

  uint crown_count = 0;
  float tallest = 1.0F;  ///< In metres above the ground.
  float usual_top = 0.0F;
  Leafage usual;

  /// The means of the crowns that are darker and paler than `usual`.
  vec3 dark_color{0.0F};
  vec3 pale_color{0.0F};

  /// The GPU keeps its copy for as long as this stays the same.
  Identity identity;

  /// Of the crowns over a place, times their cover.
  float height_at(vec2 place) const {
    const vec2 at = (place - corner) / texel;
    if (std::min(at.x, at.y) < 0.0F || glm::any(glm::greaterThanEqual(at, vec2(crowns.size)))) {
      return 0.0F;
    }
    const Rgba8 shares = crowns.at(static_cast<uint>(at.x), static_cast<uint>(at.y));
    return tallest * static_cast<float>(shares.g) / 255.0F;
  }
};

/// A land has one at most.
struct CanopyRecord {
  const CanopyMap* map = nullptr;
  uint land = 0;
  vec2 ranges{1e9F, 2e9F};  ///< Between these the trees give way to it.
  bool casts_shadows = true;
  bool shows_levels = false;
  std::uint16_t unused = 0;
};

}  // namespace cantrip::terrain
