// Sets UTF-8 in Inter, with its kerning. A character that the font lacks shows as its blank box.
#pragma once

#include <string_view>

#include "gui/fonts.hpp"
#include "gui/outline.hpp"

namespace cantrip::gui {

enum class Align : std::uint8_t { left, centre, right };

/// As shares of the size.
inline constexpr float cap_height = 0.727F;
inline constexpr float line_pitch = 1.32F;

struct TextStyle {
  float size = 16.0F;  ///< Of the em, in the screen's units.
  FontWeight weight = FontWeight::medium;
  Align align = Align::left;
  float tracking = 0.0F;  ///< Added between letters, as a share of the size.
};

/// Walks along a text, a character at a time.
class Typesetter {
 public:
  Typesetter(std::string_view text, const TextStyle& style) : text_(text), style_(style) {}

  /// Moves to the next character. False if there is none.
  bool next();

  /// One em high, from its origin on the baseline.
  const Outline& outline() const { return *outline_; }
  char32_t character() const { return character_; }
  float left() const { return left_; }
  float right() const { return right_; }

  /// The bytes up to the end of this character.
  std::size_t taken() const { return taken_; }

 private:
  std::string_view text_;
  TextStyle style_;
  const Outline* outline_ = nullptr;
  char32_t character_ = 0;
  int glyph_ = 0;
  float left_ = 0.0F;
  float right_ = 0.0F;
  std::size_t taken_ = 0;
};

float text_width(std::string_view text, const TextStyle& style);

/// The longest start of a text that is no wider than `width`.
std::string_view fitting_start(std::string_view text, const TextStyle& style, float width);

/// Takes the first line off a text. It ends at a line feed, or at the last space that fits, or
/// inside a word that is too long for any line.
std::string_view take_line(std::string_view& text, const TextStyle& style, float width);

float paragraph_height(std::string_view text, const TextStyle& style, float width);

}  // namespace cantrip::gui
