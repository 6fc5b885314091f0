#pragma once

#include <string_view>

#include "assets/image.hpp"

namespace cantrip {

struct PlotBox {
  vec2 corner{0.0F};
  vec2 size{0.0F};

  vec2 end() const { return corner + size; }
};

/// The few marks that a chart is made of, with smooth edges. Colours are 0xrrggbb, in sRGB.
class PlotCanvas {
 public:
  PlotCanvas(uvec2 size, uint paper);

  void fill(PlotBox box, uint color, float opacity = 1.0F);
  void fill_rounded(PlotBox box, float radius, uint color, float opacity = 1.0F);
  void outline(PlotBox box, float width, uint color, float opacity = 1.0F);

  /// `at` is on the line's middle: at its left for an `anchor` of 0, and its right for 1.
  /// Returns its width.
  float write(std::string_view text, vec2 at, uint size, uint color, float anchor = 0.0F);

  const Bitmap& picture() const { return picture_; }

 private:
  void blend(ivec2 pixel, uint color, float opacity);

  Bitmap picture_;
};

}  // namespace cantrip
