#include "flash/area.hpp"

#include <algorithm>
#include <numeric>

namespace cantrip {
namespace {

using Word = BitPlane::Word;

constexpr uint map_side = 320;

/// Slides a field over the plane, and calls `visit(corner, count)` wherever it holds more than
/// `floor`, which the visitor may raise. A row of places is skipped unless enough pixels have come
/// in since the last one that was searched.
template <typename Visitor>
void slide_field(const BitPlane& pixels, uvec2 field, const std::size_t& floor,
                 const Visitor& visit) {
  std::vector<uint> columns(pixels.size.x);
  std::size_t bound = 0;
  for (uint y = 0; y < pixels.size.y; ++y) {
    for (uint word = 0; word < pixels.stride; ++word) {
      const Word entering = pixels.row(y)[word];
      const Word leaving = y >= field.y ? pixels.row(y - field.y)[word] : 0;
      for_each_bit(leaving & ~entering, word, [&](uint x) { --columns[x]; });
      for_each_bit(entering & ~leaving, word, [&](uint x) {
        ++columns[x];
        ++bound;
      });
    }
    if (y + 1 < field.y || bound <= floor) {
      continue;
    }
    std::size_t count = std::accumulate(columns.begin(), columns.begin() + field.x - 1, 0U);
    bound = 0;
    for (uint x = 0; x + field.x <= pixels.size.x; ++x) {
      count += columns[x + field.x - 1];
      bound = std::max(bound, count);
      if (count > floor) {
        visit(uvec2(x, y + 1 - field.y), count);
      }
      count -= columns[x];
    }
  }
}

/// The bits of the `word`th word of a row that lie left of `x`.
Word left_of(uint x, uint word) {
  const uint first = word * BitPlane::word_bits;
  const uint count = std::clamp(x, first, first + BitPlane::word_bits) - first;
  return count == BitPlane::word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

/// The pixels that have a neighbour on each side, at distances that add up to `width + 1` at most.
/// `neighbours(d)` gives the word as it is `d` pixels along.
template <typename Neighbours>
Word hemmed_in(int width, const Neighbours& neighbours) {
  Word hemmed = 0;
  Word ahead = 0;
  for (int reach = 1; reach <= width; ++reach) {
    ahead |= neighbours(reach);
    hemmed |= ahead & neighbours(reach - width - 1);
  }
  return hemmed;
}

/// The pixels of one word that `others` hem in, along the row or the column.
Word between(const BitPlane& others, uint word, uint y, int width) {
  const std::span<const Word> row = others.row(y);
  const Word left = word > 0 ? row[word - 1] : 0;
  const Word right = word + 1 < others.stride ? row[word + 1] : 0;
  constexpr int bits = BitPlane::word_bits;
  const auto across = [&](int by) {
    return by > 0 ? row[word] >> by | right << (bits - by) : row[word] << -by | left >> (bits + by);
  };
  const auto down = [&](int by) {
    const uint other = y + by;  // One above the top wraps round, and fails the same test.
    return other < others.size.y ? others.row(other)[word] : 0;
  };
  return hemmed_in(width, across) | hemmed_in(width, down);
}

}  // namespace

std::size_t fullest_field(const BitPlane& pixels, uvec2 field) {
  std::size_t most = 0;
  slide_field(pixels, glm::min(field, pixels.size), most,
              [&](uvec2 /*corner*/, std::size_t count) { most = count; });
  return most;
}

FlashRegion keep_overfull(BitPlane& pixels, uvec2 field, std::size_t limit) {
  field = glm::min(field, pixels.size);
  uvec2 from(0);
  uvec2 to = pixels.size;
  if (field != pixels.size) {
    std::swap(from, to);
    slide_field(pixels, field, limit, [&](uvec2 corner, std::size_t /*count*/) {
      from = glm::min(from, corner);
      to = glm::max(to, corner + field);
    });
  }
  uvec2 least = pixels.size;
  uvec2 most(0);
  for (uint y = 0; y < pixels.size.y; ++y) {
    for (uint word = 0; word < pixels.stride; ++word) {
      Word& bits = pixels.words[std::size_t{y} * pixels.stride + word];
      bits &= y >= from.y && y < to.y ? left_of(to.x, word) & ~left_of(from.x, word) : 0;
      if (bits != 0) {
        const uint x = word * BitPlane::word_bits;
        least = glm::min(least, uvec2(x + std::countr_zero(bits), y));
        most = glm::max(most, uvec2(x + std::bit_width(bits), y + 1));
      }
    }
  }
  return {least, most - least};
}

void drop_fine_patterns(BitPlane& pixels, const BitPlane& rose, uint width) {
  BitPlane up = pixels;
  BitPlane down = pixels;
  for (std::size_t index = 0; index < pixels.words.size(); ++index) {
    up.words[index] &= rose.words[index];
    down.words[index] &= ~rose.words[index];
  }
  for (uint y = 0; y < pixels.size.y; ++y) {
    for (uint word = 0; word < pixels.stride; ++word) {
      const std::size_t index = std::size_t{y} * pixels.stride + word;
      if (up.words[index] != 0) {
        pixels.words[index] &= ~(up.words[index] & between(down, word, y, static_cast<int>(width)));
      }
      if (down.words[index] != 0) {
        pixels.words[index] &= ~(down.words[index] & between(up, word, y, static_cast<int>(width)));
      }
    }
  }
}

ImageOf<std::uint8_t> small_map_of(const BitPlane& pixels) {
  const uint cell = (std::max(pixels.size.x, pixels.size.y) + map_side - 1) / map_side;
  ImageOf<std::uint8_t> map{.size = (pixels.size + cell - 1U) / cell};
  std::vector<uint> counts(std::size_t{map.size.x} * map.size.y);
  for (uint y = 0; y < pixels.size.y; ++y) {
    for (uint word = 0; word < pixels.stride; ++word) {
      for_each_bit(pixels.row(y)[word], word,
                   [&](uint x) { ++counts[y / cell * map.size.x + x / cell]; });
    }
  }
  map.pixels.reserve(counts.size());
  for (uint index = 0; index < counts.size(); ++index) {
    const uvec2 corner = uvec2(index % map.size.x, index / map.size.x) * cell;
    const uvec2 covered = glm::min(pixels.size - corner, cell);
    map.pixels.push_back(static_cast<std::uint8_t>(counts[index] * 255 / (covered.x * covered.y)));
  }
  return map;
}

}  // namespace cantrip
