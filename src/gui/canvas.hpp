// Draws on a screen, from back to front:
//
//   Canvas canvas(frame.list, screen_at(centre, rotation, {640, 480}, 0.002F));
//   canvas.fill(canvas.area(), srgb(0x10141c));
//   canvas.text("Airlock", Box::at({24, 16}, {592, 48}), {.size = 32}, srgb(0xffffff));
//   canvas.finish();
#pragma once

#include <array>

#include "core/color.hpp"
#include "draw/draw_list.hpp"
#include "gui/screen.hpp"
#include "gui/text.hpp"

namespace cantrip::gui {

/// A colour or a gradient. Paints mix in sRGB, as they do in a drawing program.
struct Brush {
  Color first;
  Color last;
  vec2 start{0.0F};
  vec2 end{0.0F, 1.0F};
  bool is_radial = false;  ///< About `start`, out as far as `end`.

  Brush(Color color) : first(color), last(color) {}
  Brush(Color from, Color to, vec2 from_point, vec2 to_point, bool radial = false)
      : first(from), last(to), start(from_point), end(to_point), is_radial(radial) {}
};

/// The same colour with its opacity multiplied.
inline Color faded(Color color, float opacity) {
  return {vec4(color.rgb(), color.rgba.a * opacity)};
}

/// Mixed in sRGB.
Color mixed(Color from, Color to, float share);

/// Adds a screen and its shapes to a draw list, which only one canvas may be filling at a time.
/// It allocates nothing once the list has grown.
class Canvas {
 public:
  /// What applies to all that is drawn. Keep a copy, and put it back afterward.
  struct State {
    vec2 offset{0.0F};
    float opacity = 1.0F;
    Box clip;  ///< With no offset.
    float clip_radius = 0.0F;
  };

  Canvas(DrawList& list, const Screen& screen);

  State state;

  Box area() const { return {.max = screen_.size}; }

  /// Narrows the clip to a box. Only the latest radius holds.
  void clip(const Box& box, float radius = 0.0F);
  bool is_clipped_away(const Box& box) const;

  void fill(const Box& box, const Brush& brush, float radius = 0.0F);

  /// The line lies inside the box.
  void stroke(const Box& box, const Brush& brush, float radius, float width);

  /// A box whose edge fades over `blur` units, for a shadow or a glow.
  void glow(const Box& box, const Brush& brush, float radius, float blur);

  void disc(vec2 centre, float radius, const Brush& brush);
  void ring(vec2 centre, float radius, float width, const Brush& brush);

  /// With round ends.
  void line(vec2 from, vec2 to, float width, const Brush& brush);

  void outline(const Outline& outline, vec2 origin, float scale, const Brush& brush);

  /// One line, with its capitals midway up the box. One that is too long ends in an ellipsis.
  void text(std::string_view text, const Box& box, const TextStyle& style, const Brush& brush);

  /// Lines wrapped to the box, from its top. If they do not all fit, the last ends in an ellipsis.
  void paragraph(std::string_view text, const Box& box, const TextStyle& style, const Brush& brush);

  /// Adds the screen itself. Nothing shows without this.
  void finish();

 private:
  struct SharedSteps {
    std::uint64_t outline = 0;
    uint first = 0;
  };

  ScreenShape painted(const Brush& brush) const;
  void add_box(ScreenShape shape, const Box& box, float radius);
  void add_outline(ScreenShape shape, const Outline& outline, vec2 origin, float scale);
  void add_line(std::string_view text, bool is_cut, const Box& box, const TextStyle& style,
                const Brush& brush);

  DrawList& list_;
  Screen screen_;
  std::array<SharedSteps, 256> shared_{};  ///< So that a letter's steps are listed about once.
};

}  // namespace cantrip::gui
