#pragma once

#include "core/math.hpp"

namespace cantrip {

/// Splits a matrix into its parts. A mirror becomes a negative scale in x, and shear is lost.
Transform transform_of(const mat4& matrix);

inline bool is_finite(float value) {
  return std::isfinite(value);
}

template <glm::length_t length>
bool is_finite(const glm::vec<length, float>& value) {
  return glm::all(glm::lessThan(glm::abs(value), glm::vec<length, float>(infinity)));
}

inline bool is_finite(const mat4& matrix) {
  return is_finite(matrix[0]) && is_finite(matrix[1]) && is_finite(matrix[2]) &&
         is_finite(matrix[3]);
}

}  // namespace cantrip
