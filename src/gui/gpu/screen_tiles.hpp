#pragma once

#include <span>
#include <vector>

#include "gui/box.hpp"
#include "gui/gpu/screen_constants.shared.h"
#include "gui/screen.hpp"
#include "gui/screen_shape.shared.h"
#include "render/view.shared.h"

namespace cantrip::gui {

/// A screen as one picture sees it.
class ProjectedScreen {
 public:
  ProjectedScreen(const Screen& screen, const View& view, uvec2 picture_size);

  /// False if it is outside the picture, or is seen from behind.
  bool is_visible() const { return !pixels_.empty(); }

  const Screen& screen() const { return *screen_; }
  const ScreenConstants& constants() const { return constants_; }
  float depth() const;

  /// The pixels that a part of it can touch, as whole numbers.
  Box pixels_of(const Box& part) const;

 private:
  const Screen* screen_;
  mat3 pixel_from_screen_{1.0F};  ///< Times the depth.
  Box pixels_;
  ScreenConstants constants_{};
};

/// Lists the shapes that touch each tile of a screen's pixels.
class ScreenTiles {
 public:
  /// Entry T is where tile T's list starts, and entry T + 1 where it ends. A list holds places in
  /// `shapes`, from back to front. Valid until the next call.
  std::span<const uint> list(const ProjectedScreen& projected, std::span<const ScreenShape> shapes);

 private:
  struct Span {
    uint shape = 0;
    uvec2 first{0};
    uvec2 last{0};
  };

  std::vector<Span> spans_;
  std::vector<uint> entries_;
};

}  // namespace cantrip::gui
