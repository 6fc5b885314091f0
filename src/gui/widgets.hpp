// Widgets keep no state. Their owner has the values, and a Cursor says how each is touched.
#pragma once

#include "gui/canvas.hpp"
#include "gui/cursor.hpp"

namespace cantrip::gui {

struct Theme {
  Color background = srgb(0x0a0d14);
  Color card = srgb(0x1a202c);
  Color text = srgb(0xf0f3f9);
  Color muted = srgb(0x9aa4b7);
  Color accent = srgb(0xffa657);
};

inline constexpr vec2 switch_size{44.0F, 26.0F};

/// What lies over a widget that is touched.
Color touch_wash(Touch touch, const Theme& theme);

void draw_button(Canvas& canvas, const Box& box, std::string_view title, Touch touch,
                 const Theme& theme);

/// `on` runs from 0 to 1 as it slides.
void draw_switch(Canvas& canvas, const Box& box, float on, const Theme& theme);

/// The knob is as high as the box, and stays inside it. The track is lit from `rest` to the knob.
void draw_slider(Canvas& canvas, const Box& box, float share, Touch touch, const Theme& theme,
                 float rest = 0.0F);

/// Where a point puts the knob of that slider, from 0 to 1.
float slider_share(const Box& box, vec2 point);

/// The mark of where a ray meets a screen.
void draw_cursor(Canvas& canvas, vec2 point, Touch touch, const Theme& theme);

}  // namespace cantrip::gui
