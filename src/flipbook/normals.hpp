#pragma once

#include "assets/image.hpp"

namespace cantrip {

/// Unit normals, with x to the right, y up and z toward the viewer. Surfaces have their own, from
/// Matte::normals. The rest of the picture, which is as srgb_encoded gives it, is puffed up into a
/// relief that is highest where it is densest.
ImageOf<vec3> sheet_normals(const HdrImage& picture, const ImageOf<vec3>& surfaces);

}  // namespace cantrip
