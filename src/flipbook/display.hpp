// From premultiplied scene light to what a screen shows.
#pragma once

#include "assets/image.hpp"

namespace cantrip {

/// Linear light from 0 to 1, as Cantrip would show the pixel over black. Alpha is kept.
vec4 tone_mapped(vec4 light, float exposure);

/// The sRGB of that, from 0 to 1.
vec4 srgb_encoded(vec4 shown);

/// How plainly an encoded pixel shows over black or over white, from 0 to 1.
inline float visibility(vec4 encoded) {
  return std::max({encoded.r, encoded.g, encoded.b, encoded.a});
}

/// Less than this is taken to be nothing.
inline constexpr float least_visibility = 2.5F / 255.0F;

Rgba8 to_bytes(vec4 shares);

/// For a tone-mapped pixel. Straight alpha cannot add light, so it is raised until it carries the
/// colour, which leaves the pixel the same over black.
Rgba8 straight_bytes(vec4 shown);

}  // namespace cantrip
