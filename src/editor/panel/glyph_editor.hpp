#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// Draws the selected ability's line art by hand, or takes another ability's.
class GlyphEditor {
 public:
  /// A popup that ImGui::OpenPopup(name) opens.
  void draw(Studio& studio, const char* name, const ui::Box& anchor);

 private:
  void draw_canvas(Studio& studio, const ui::Box& box);

  std::vector<vec2> line_;  ///< What is being drawn, in the unit square.
  bool mirrors_ = false;
};

/// A line with as few points as keep it within `tolerance` (Ramer, Douglas and Peucker).
std::vector<vec2> simplified(std::span<const vec2> line, float tolerance);

}  // namespace cantrip
