#pragma once

#include "assets/image.hpp"
#include "core/time.hpp"

namespace cantrip {

/// A grid of pictures, filled in reading order, each with its time in its top left corner.
class ContactSheet {
 public:
  /// `grid` is columns and rows. A sheet larger than an image may be is bad input.
  ContactSheet(uvec2 grid, uvec2 cell_size);

  /// Fills the next cell with a picture of the cell's size.
  void add(const Bitmap& picture, Ticks time);

  const Bitmap& image() const { return sheet_; }

 private:
  uvec2 grid_;
  uvec2 cell_size_;
  uint filled_ = 0;
  Bitmap sheet_;
};

}  // namespace cantrip
