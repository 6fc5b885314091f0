#pragma once

#include <vector>

#include "assets/image.hpp"
#include "core/time.hpp"

namespace cantrip {

/// So many frames in so many seconds, such as 30,000 in 1,001.
struct FrameRate {
  uint frames = 30;
  uint seconds = 1;

  double per_second() const { return static_cast<double>(frames) / seconds; }
  bool operator==(const FrameRate&) const = default;
};

/// How the samples of an image are meant.
struct Encoding {
  bool is_premultiplied = false;  ///< Its stored colours have been multiplied by its alpha.
  bool is_linear = false;         ///< They are linear data, and not sRGB.
  bool is_mask = false;           ///< It is white, and as opaque as its samples are bright.

  bool operator==(const Encoding&) const = default;
};

/// An artist's frames, as they were read.
struct Flipbook {
  std::vector<Bitmap> frames;  ///< One or more, all of one size.
  uint padding = 0;            ///< Texels to keep round each, which decide its mips.
  FrameRate rate;
  bool loops = false;
  Encoding encoding;
};

}  // namespace cantrip
