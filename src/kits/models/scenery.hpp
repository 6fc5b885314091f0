// What a `model` entity becomes: rigid triangles, ready to be stood in a world many times over.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "kits/models/swatch.hpp"

namespace cantrip::models {

inline constexpr uint most_levels = 4;

/// In all the levels of one model together.
inline constexpr uint most_facets = (1U << 18U) - 2;

// The most that a wind of strength 1 may move a corner, in metres.
inline constexpr float most_sway = 0.5F;
inline constexpr float most_flutter = 0.1F;

struct Corner {
  vec3 position{0.0F};
  vec3 normal = up_axis;
  vec2 uv{0.0F};     ///< From the top left of its swatches, which repeat.
  vec3 color{1.0F};  ///< Linear, and at most 1. It multiplies its finish's.

  float openness = 1.0F;  ///< The share of the sky that the rest of the model leaves it.

  // How a wind of strength 1 moves it, besides bending the whole model.
  float sway = 0.0F;     ///< Slowly, with its bough.
  float phase = 0.0F;    ///< Of that bough, from 0 to 1.
  float flutter = 0.0F;  ///< Quickly, by itself.
};

/// What a `material` entity becomes.
struct Finish {
  vec3 color{1.0F};  ///< Linear.
  vec3 emissive{0.0F};
  float roughness = 0.8F;
  float metallic = 0.0F;
  float translucency = 0.0F;  ///< 1 for a thin leaf. Anything over 0 is lit as foliage.

  bool is_cut_out = false;  ///< It is missing wherever its `color_map`'s alpha is under a half.
  bool is_two_sided = false;
  bool keeps_normal = false;  ///< Its back has the front's normal, as suits a crown's leaves.

  std::shared_ptr<const Swatch> color_map;   ///< Or null.
  std::shared_ptr<const Swatch> relief_map;  ///< Or null.
};

/// Counter-clockwise from the front.
struct Facet {
  uvec3 corners{0};
  uint finish = 0;
};

struct DetailLevel {
  std::vector<Facet> facets;

  /// How far it strays from the first level, in metres. It is drawn once that is under a pixel.
  float error = 0.0F;
};

/// An upright cylinder.
struct Drum {
  vec3 centre{0.0F};
  float radius = 0.0F;
  float half_height = 0.0F;

  /// Its longest side.
  float span() const { return 2.0F * std::max(radius, half_height); }
};

/// In metres, standing on its origin, with +Y up.
struct Scenery {
  std::string name;
  std::vector<Corner> corners;
  std::vector<Finish> finishes;

  /// From the finest, up to `most_levels`. An imposter is made from the last, and takes over from
  /// it, so that one should look like the first in a picture 128 pixels high.
  std::vector<DetailLevel> levels;

  /// How far a wind of strength 1 bends its top, as a share of its height.
  float flex = 0.0F;

  Identity identity;
};

/// The drum round all of its corners, at rest.
Drum drum_round(const Scenery& scenery);

}  // namespace cantrip::models
