// What is measured in, and done to, finished pictures. All of them are in sRGB.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "assets/image.hpp"

namespace cantrip {

/// Of 255: a pixel is covered if a channel differs by this much, and seen if it does by that.
inline constexpr int covering_change = 32;
inline constexpr int visible_change = 8;

/// The largest change in any channel.
int change_between(Rgba8 one, Rgba8 other);

/// The share of a region's pixels that changed by at least `least`. The region is in shares of the
/// picture, and holds every pixel that it touches.
double changed_share(const Bitmap& picture, const Bitmap& backdrop, int least,
                     dvec2 corner = dvec2(0.0), dvec2 size = dvec2(1.0));

/// The mean of the changes, from 0 to 255.
double mean_change(const Bitmap& picture, const Bitmap& backdrop);

/// WCAG 2's, from 1 to 21.
double contrast_ratio(Rgba8 one, Rgba8 other);

/// The ratio against the backdrop that a figure's strongest pixels reach: as many as would make one
/// line across it. So an outline is judged, and not the wash inside it, nor one bright dot.
double figure_contrast(const Bitmap& picture, const Bitmap& backdrop);

enum class Vision { protanopia, deuteranopia, tritanopia, greyscale };
inline constexpr std::array<std::string_view, 4> vision_names{"protanopia", "deuteranopia",
                                                              "tritanopia", "greyscale"};

Bitmap as_seen_with(Vision vision, Bitmap picture);

/// Draws a dashed line round a region, which is given as for `changed_share`.
void outline_region(Bitmap& picture, dvec2 corner, dvec2 size);

/// `quality` is from 1 to 100.
std::string jpeg_of(const Bitmap& picture, int quality);

}  // namespace cantrip
