#pragma once

#include <vector>

#include "assets/gltf/document.hpp"

namespace cantrip {

/// An accessor's numbers, with strides, normalisation and sparse changes applied.
template <typename Number>
struct AccessorData {
  std::vector<Number> numbers;
  std::size_t width = 1;  ///< Numbers in one element.

  std::size_t size() const { return numbers.size() / width; }

  /// One element. What it lacks of four components comes from `rest`.
  vec4 element(std::size_t index, vec4 rest = vec4(0.0F)) const {
    std::copy_n(&numbers[index * width], std::min<std::size_t>(width, 4), &rest.x);
    return rest;
  }
};

AccessorData<float> read_floats(const GltfDocument& document, int accessor);

/// The accessor must hold unsigned integers.
AccessorData<uint> read_integers(const GltfDocument& document, int accessor);

}  // namespace cantrip
