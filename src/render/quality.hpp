#pragma once

#include "core/math.hpp"

namespace cantrip {

enum class Quality { low, medium, high, ultra };

/// What a quality level spends. It never changes what is simulated.
struct QualitySettings {
  float surface_scale = 1.0F;  ///< Opaque surfaces are shaded at this multiple of the picture.
  uint cascades = 1;
  uint cascade_size = 1024;
  uint shadow_taps = 1;
  uint occlusion_taps = 0;
  uint contact_steps = 0;
  uint bloom_divisor = 4;  ///< The largest level of bloom is this much smaller than the picture.
  uint detail = 0;         ///< From 0 to 2: how many octaves and facets procedural surfaces get.

  /// Supersampling stops at this many lines, since the steps of a larger picture are small already.
  float most_surface_lines = 0.0F;

  /// Whether materials shade in compute and marks are painted in batches, as suits a GPU. The
  /// renderer sets it, from its device and its options.
  bool defers_materials = false;

  /// The size of the G-buffer for a picture.
  uvec2 surface_size(uvec2 picture) const {
    const float most = std::max(most_surface_lines / static_cast<float>(picture.y), 1.0F);
    return glm::ceil(vec2(picture) * std::min(surface_scale, most));
  }
};

constexpr QualitySettings settings_for(Quality quality) {
  switch (quality) {
    case Quality::low:
      return {1.0F, 1, 512, 1, 0, 0, 4, 0};
    case Quality::medium:
      return {1.0F, 2, 1024, 6, 6, 6, 2, 1};
    case Quality::high:
      return {1.5F, 3, 1024, 10, 8, 8, 2, 2, 1296.0F};
    case Quality::ultra:
      break;
  }
  return {2.0F, 4, 2048, 20, 16, 16, 2, 2, infinity};
}

}  // namespace cantrip
