#pragma once

#include <array>

#include "kits/models/scenery.hpp"

namespace cantrip::baker {

enum class Coverage { hemisphere, sphere };

// The limits of BakeSettings.
inline constexpr uint least_grid = 2;
inline constexpr uint most_grid = 32;
inline constexpr uint least_cell = 16;
inline constexpr uint most_cell = 1024;
inline constexpr uint most_atlas_side = 8192;

struct BakeSettings {
  uint grid = 12;   ///< Views along each side of the atlas.
  uint cell = 128;  ///< Texels along each side of a view: a power of two.
  Coverage coverage = Coverage::hemisphere;

  uint side() const { return grid * cell; }
  uint views() const { return grid * grid; }

  /// From the model toward the viewer. Views are counted in rows.
  vec3 direction_of(uint view) const;

  /// In the last, a view is four texels across.
  uint mips() const;

  bool operator==(const BakeSettings&) const = default;
};

/// The atlases of an imposter. None holds any light.
enum Map : uint {
  color_map,   ///< Colour in sRGB, and openness to the sky.
  normal_map,  ///< The normal in the model's axes, as 0.5 + 0.5 n, and roughness.

  /// Coverage, which is solid from a half; the depths of the front and of the back, which are 1
  /// nearest the viewer; and what it is made of, from metal at 0 through plain at a half to thin
  /// leaf at 1.
  shape_map,

  map_count,
};

/// Pictures of a model from all round (views.shared.h). The view at column x and row y of an atlas
/// is that of the point (x, y) / (grid - 1) * 2 - 1.
struct Imposter {
  BakeSettings settings;
  models::Drum drum;  ///< What the views frame: the model, and a margin.
  vec3 glow{0.0F};    ///< The brightest light that it gives off.
  std::array<std::vector<Bitmap>, map_count> maps;  ///< Each with its mips.
  std::vector<Bitmap> glow_map;  ///< Shares of `glow`, in sRGB. It is empty unless it `glows`.

  bool glows() const { return glow != vec3(0.0F); }
};

/// All of a bake but its images.
Imposter blank_imposter(const models::Scenery& scenery, const BakeSettings& settings);

/// On every core. The result does not depend on how many there are.
Imposter bake(const models::Scenery& scenery, const BakeSettings& settings);

/// The same as `bake`, from the user's cache if that has it (bake_cache.hpp).
Imposter imposter_of(const models::Scenery& scenery, const BakeSettings& settings);

/// Whether the user's cache has it. It hashes the model, which takes some milliseconds.
bool is_cached(const models::Scenery& scenery, const BakeSettings& settings);

}  // namespace cantrip::baker
