#pragma once

#include <vector>

#include "core/identity.hpp"
#include "gui/box.hpp"
#include "gui/screen_shape.shared.h"

namespace cantrip::gui {

/// A filled figure, such as a letter or an icon. Make it once, and draw it at any size.
/// A contour that runs the other way round is a hole.
struct Outline {
  std::vector<OutlineStep> steps;  ///< Measured from the centre of `bounds`.
  Box bounds;
  float density = 0.0F;  ///< The share of `bounds` that it fills.
  Identity identity;
};

/// Traces contours, to be filled or stroked. Angles are degrees, clockwise from the right.
class Pen {
 public:
  Pen& move(vec2 to);
  Pen& line(vec2 to);
  Pen& curve(vec2 control, vec2 to);
  Pen& curve(vec2 first_control, vec2 second_control, vec2 to);

  /// Goes on from where the pen is by a straight line, unless it is lifted.
  Pen& arc(vec2 centre, float radius, float from, float to);

  /// Joins the contour to its start, and lifts the pen.
  Pen& close();

  // Each of these is a contour of its own.
  Pen& lines(std::initializer_list<vec2> points);
  Pen& circle(vec2 centre, float radius);
  Pen& box(const Box& box, float radius);

  Outline filled() const;

  /// With round ends and corners.
  Outline stroked(float width) const;

  /// Each contour as short straight lines, measured in `unit`s. A closed one ends where it starts.
  std::vector<std::vector<vec2>> flattened(float unit) const;

 private:
  struct Contour {
    vec2 start{0.0F};
    std::vector<OutlineStep> steps;
    bool is_closed = false;

    vec2 end() const { return steps.empty() ? start : steps.back().end; }
  };

  bool is_lifted() const { return contours_.empty() || contours_.back().is_closed; }
  Contour& open_contour();

  std::vector<Contour> contours_;
};

}  // namespace cantrip::gui
