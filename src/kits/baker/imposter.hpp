#pragma once

#include <array>

#include "kits/models/scenery.hpp"

namespace cantrip::baker {

enum class Coverage { hemisphere, sphere };

struct BakeSettings {
  uint grid = 12;   ///< Views along each side of the atlas.
  uint cell = 128;  ///< Texels along each side of a view: a power of two.
  Coverage coverage = Coverage::hemisphere;

  uint side() const { return grid * cell; }

  /// In the last, a view is four texels across.
  uint mips() const;

  bool operator==(const BakeSettings&) const = default;
};

/// The atlases of an imposter. None holds any light.
enum Map : uint {
  color_map,   ///< Colour in sRGB, and openness to the sky.
  normal_map,  ///< The normal in the model's axes, as 0.5 + 0.5 n, and roughness.

  /// Coverage, which is solid from a half; depth, which is 1 nearest the viewer; what it is made
  /// of, from metal at 0 through plain at a half to thin leaf at 1; and its share of `glow`.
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
};

/// On every core. The result does not depend on how many there are.
Imposter bake(const models::Scenery& scenery, const BakeSettings& settings);

/// Derives the other mips of each map from its first.
void add_mips(Imposter& imposter);

/// The same as `bake`, from the user's cache if that has it.
Imposter imposter_of(const models::Scenery& scenery, const BakeSettings& settings);

}  // namespace cantrip::baker
