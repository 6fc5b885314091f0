#pragma once

#include <fmt/core.h>

#include <memory>
#include <span>
#include <string_view>

#include "assets/image.hpp"
#include "editor/ui/frame_state.hpp"
#include "editor/ui/icons.hpp"

// Shapes and text, drawn into the current ImGui window. Boxes are in pixels. Radii and thicknesses
// are in points.
namespace cantrip::ui {

/// Rounds the short sides of a box completely.
inline constexpr float pill = 1000.0F;

void fill(const Box& box, Ink color, float radius = 0.0F);
void outline(const Box& box, Ink color, float radius, float thickness = 1.0F);

/// From the left edge to the right, with square corners.
void fill_across(const Box& box, Ink left, Ink right);

/// A convex shape.
void polygon(std::span<const vec2> points, Ink color);

void diamond(vec2 centre, float radius, Ink color);
void disc(vec2 centre, float radius, Ink color);
void ring(vec2 centre, float radius, Ink color, float thickness);

/// Angles are in turns, clockwise from the top.
void arc(vec2 centre, float radius, float from, float to, Ink color, float thickness);

/// With round ends and joins. The points are in pixels, or else in fractions of `frame`.
void stroke(std::span<const vec2> points, Ink color, float thickness,
            const Box& frame = {vec2(0.0F), vec2(1.0F)});

/// A soft edge that reaches `spread` points beyond a box.
void glow(const Box& box, Ink color, float spread);

/// The blurred scene. `source` is the part of the viewport to show, which may be mirrored.
void frost(const Box& box, const Box& source, float radius);

/// The bitmap holds sRGB, and must not change.
void picture(const Box& box, const std::shared_ptr<const Bitmap>& bitmap, float radius);

/// Frosted glass with a hairline and a shadow.
void card(const Box& box, float radius = metric::card_radius);

enum class Align { left, centre, right };

float text_width(Font font, std::string_view words);
float line_height(Font font);

/// One line, centred vertically. What does not fit ends in an ellipsis.
void text(const Box& box, Font font, Ink color, std::string_view words, Align align = Align::left);

/// Several lines, broken to the width of the box.
void paragraph(const Box& box, Font font, Ink color, std::string_view words);
vec2 paragraph_size(Font font, std::string_view words, float max_width);

vec2 key_cap_size(std::string_view name);
void key_cap(const Box& box, std::string_view name, bool lit = false);

/// Makes everything that is drawn in its scope more transparent.
class Fade {
 public:
  explicit Fade(float opacity);
  ~Fade();
  Fade(const Fade&) = delete;
  Fade& operator=(const Fade&) = delete;
};

/// Cuts everything that is drawn in its scope to a box.
class Clipped {
 public:
  explicit Clipped(const Box& box);
  ~Clipped();
  Clipped(const Clipped&) = delete;
  Clipped& operator=(const Clipped&) = delete;
};

/// Formatted text that does not allocate. It is cut short if it is long.
class ShortText {
 public:
  template <typename... Values>
  explicit ShortText(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to_n(characters_.data(), characters_.size() - 1, format,
                     std::forward<Values>(values)...);
  }

  operator std::string_view() const { return characters_.data(); }

 private:
  std::array<char, 96> characters_{};
};

}  // namespace cantrip::ui
