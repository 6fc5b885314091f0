#pragma once

#include "gui/box.hpp"
#include "gui/casing.hpp"
#include "scene/handheld/handheld_offer.hpp"
#include "scene/handheld/handheld_style.hpp"

namespace cantrip {

/// The parts of the phone's screen, in its units.
struct PhoneLayout {
  explicit PhoneLayout(const HandheldStyle& style);

  float metres_per_unit = 0.0F;
  vec2 size{0.0F};
  gui::Box status_bar;
  gui::Box pages;
  gui::Box home_bar;
};

/// The phone at one point of its rise, from 0 below the picture to 1 where it is held.
struct PhoneShape {
  PhoneShape(const HandheldStyle& style, float risen);

  gui::Casing casing;
  gui::Screen screen;

  /// Where a point of the picture falls on the screen's plane, if it does.
  std::optional<vec2> point_under(const PicturePoint& point) const;

  /// Whether a point of that plane is on the body.
  bool covers(vec2 point) const;
};

}  // namespace cantrip
