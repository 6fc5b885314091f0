// What a layer's `rotation` and `scale` mean.
#pragma once

#include <vector>

#include "schema/field.hpp"

namespace cantrip {

/// The part of its `rotation` that a layer takes. What stands on the ground takes only the yaw.
enum class Turning { none, yaw, free };

/// How a layer can be turned and sized about its own place.
struct Freedom {
  Turning turning = Turning::none;
  bool is_scalable = false;
};

/// Yaw about +Y, times pitch about +X, times roll about +Z.
quat layer_rotation(vec3 degrees);

/// Its inverse, with the pitch from -90 to 90. At either end, the roll is given as yaw.
vec3 layer_angles(quat rotation);

/// A field whose unit has metres in it.
struct LengthField {
  std::size_t offset = 0;
  std::size_t floats = 1;
  bool is_inverse = false;  ///< It is an amount for each metre.

  /// One of its numbers, in a layer that is `scale` times as large.
  float resized(float number, float scale) const {
    return is_inverse ? number / scale : number * scale;
  }

  /// Does that to all of them, in a struct of the layer's type. They may leave their range.
  void resize(void* values, float scale) const;
};

/// Those in m, m/s, m/s2 and 1/m.
std::vector<LengthField> length_fields(const Schema& schema);

}  // namespace cantrip
