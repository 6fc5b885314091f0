#pragma once

#include <memory>

#include "assets/image.hpp"

namespace cantrip::models {

inline constexpr uint largest_swatch = 1024;

/// A texture that repeats, with its mips down to one texel. It is square, and its side is a power
/// of two up to `largest_swatch`.
struct Swatch {
  std::vector<Bitmap> mips;

  uint side() const { return mips.front().size.x; }
};

enum class SwatchKind {
  color,    ///< sRGB. Its alpha is ignored.
  cut_out,  ///< sRGB, which is missing where alpha is under a half. Each mip covers as much.

  /// A normal's x and y, with +Y toward the top of the image, and then factors of roughness and of
  /// metalness.
  relief,
};

/// From an image of any size.
std::shared_ptr<const Swatch> make_swatch(Bitmap image, SwatchKind kind);

/// Filtered between four texels of a repeating image, as stored, from 0 to 1.
vec4 sample_repeating(const Bitmap& image, vec2 uv);

/// The same over all of a square of `side` texels.
Bitmap resampled(const Bitmap& image, uint side);

}  // namespace cantrip::models
