#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace cantrip {

/// One bit for each pixel of a picture. Each row starts a new word, with its left in the low bits.
struct BitPlane {
  using Word = std::uint64_t;
  static constexpr uint word_bits = 64;

  explicit BitPlane(uvec2 picture)
      : size(picture),
        stride((picture.x + word_bits - 1) / word_bits),
        words(std::size_t{stride} * picture.y) {}

  std::span<const Word> row(uint y) const { return {&words[std::size_t{y} * stride], stride}; }

  uvec2 size;
  uint stride;  ///< Words in a row.
  std::vector<Word> words;
};

/// A word of a plane in which few are not zero.
struct SparseWord {
  std::size_t index = 0;
  BitPlane::Word bits = 0;
};

using SparsePlane = std::vector<SparseWord>;

/// Calls `visit(x)` for each bit that is set in the `word`th word of a row.
template <typename Visitor>
void for_each_bit(BitPlane::Word bits, uint word, const Visitor& visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(word * BitPlane::word_bits + static_cast<uint>(std::countr_zero(bits)));
  }
}

}  // namespace cantrip
