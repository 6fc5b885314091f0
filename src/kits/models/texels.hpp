// What cut-outs and imposters both need done to their texels.
#pragma once

#include <span>

#include "assets/image.hpp"

namespace cantrip::models {

/// A square of an image.
struct TexelSquare {
  uvec2 first{0};
  uint side = 0;
};

/// The share of a square in which a channel is at least a half, when it is filtered.
float coverage_of(const Bitmap& image, int channel, TexelSquare square);

/// Scales a channel until it has that coverage (Castaño, "Computing Alpha Mipmaps", 2010).
void keep_coverage(Bitmap& image, int channel, TexelSquare square, float coverage);

/// For each texel of a square, in rows, the nearest one whose channel is not 0. If there is none,
/// that is itself.
std::vector<uvec2> nearest_covered(const Bitmap& image, int channel, TexelSquare square);

// Between a linear colour and the bytes of sRGB, by table.
vec3 linear_of(Rgba8 texel);
Rgba8 srgb_texel(vec3 linear, float alpha);

/// Of four numbers from 0 to 1.
Rgba8 plain_texel(vec4 shares);

}  // namespace cantrip::models
