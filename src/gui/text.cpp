#include "gui/text.hpp"

#include <stb_truetype.h>

#include <bit>
#include <span>
#include <unordered_map>

namespace cantrip::gui {
namespace {

constexpr char32_t replacement_character = 0xfffd;

/// Reads the character at `at`, and moves past it. A stray byte is the replacement character.
char32_t decode_utf8(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  const int length = std::countl_one(lead);
  if (length == 0) {
    return lead;
  }
  if (length == 1 || length > 4) {
    return replacement_character;
  }
  char32_t code = lead & (0x7fU >> static_cast<uint>(length));
  for (int more = 1; more < length; ++more) {
    if (at == text.size() || (static_cast<unsigned char>(text[at]) & 0xc0U) != 0x80U) {
      return replacement_character;
    }
    code = code << 6U | (static_cast<unsigned char>(text[at++]) & 0x3fU);
  }
  return code;
}

/// One weight of Inter, in ems. stb_truetype reads it because FreeType does not read the GPOS
/// table, which has all of its kerning.
class Typeface {
 public:
  struct Letter {
    int glyph = 0;
    float advance = 0.0F;
    Outline outline;
  };

  explicit Typeface(FontWeight weight) {
    stbtt_InitFont(&font_, reinterpret_cast<const unsigned char*>(inter_font(weight).data()), 0);
    scale_ = stbtt_ScaleForMappingEmToPixels(&font_, 1.0F);
  }

  const Letter& letter(char32_t character) {
    const char32_t shown = std::max(character, U' ');
    const auto [place, is_new] = letters_.try_emplace(shown);
    if (is_new) {
      place->second = read(stbtt_FindGlyphIndex(&font_, static_cast<int>(shown)));
    }
    return place->second;
  }

  float kerning(int left, int right) const {
    return static_cast<float>(stbtt_GetGlyphKernAdvance(&font_, left, right)) * scale_;
  }

 private:
  Letter read(int glyph) const {
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(&font_, glyph, &vertices);
    const auto point = [this](int x, int y) { return vec2(x, -y) * scale_; };
    Pen pen;
    for (const stbtt_vertex& vertex : std::span(vertices, static_cast<std::size_t>(count))) {
      const vec2 to = point(vertex.x, vertex.y);
      if (vertex.type == STBTT_vmove) {
        pen.move(to);
      } else if (vertex.type == STBTT_vline) {
        pen.line(to);
      } else if (vertex.type == STBTT_vcurve) {
        pen.curve(point(vertex.cx, vertex.cy), to);
      } else {
        pen.curve(point(vertex.cx, vertex.cy), point(vertex.cx1, vertex.cy1), to);
      }
    }
    stbtt_FreeShape(&font_, vertices);

    int advance = 0;
    stbtt_GetGlyphHMetrics(&font_, glyph, &advance, nullptr);
    return {glyph, static_cast<float>(advance) * scale_, pen.filled()};
  }

  stbtt_fontinfo font_{};
  float scale_ = 1.0F;
  std::unordered_map<char32_t, Letter> letters_;
};

/// Each thread keeps the letters that it has met, so that none waits for another.
Typeface& typeface(FontWeight weight) {
  thread_local Typeface medium(FontWeight::medium);
  thread_local Typeface semibold(FontWeight::semibold);
  return weight == FontWeight::medium ? medium : semibold;
}

}  // namespace

bool Typesetter::next() {
  if (taken_ == text_.size()) {
    return false;
  }
  const bool is_first = taken_ == 0;
  character_ = decode_utf8(text_, taken_);
  Typeface& face = typeface(style_.weight);
  const Typeface::Letter& letter = face.letter(character_);
  const float gap = is_first ? 0.0F : face.kerning(glyph_, letter.glyph) + style_.tracking;
  left_ = right_ + gap * style_.size;
  right_ = left_ + letter.advance * style_.size;
  glyph_ = letter.glyph;
  outline_ = &letter.outline;
  return true;
}

float text_width(std::string_view text, const TextStyle& style) {
  Typesetter setter(text, style);
  while (setter.next()) {
  }
  return setter.right();
}

std::string_view fitting_start(std::string_view text, const TextStyle& style, float width) {
  std::size_t length = 0;
  for (Typesetter setter(text, style); setter.next() && setter.right() <= width;) {
    length = setter.taken();
  }
  return text.substr(0, length);
}

std::string_view take_line(std::string_view& text, const TextStyle& style, float width) {
  const std::string_view whole = text.substr(0, text.find('\n'));
  std::size_t length = fitting_start(whole, style, width).size();
  if (length < whole.size()) {
    if (const std::size_t space = whole.rfind(' ', length); space != std::string_view::npos) {
      length = space;
    } else if (length == 0) {
      decode_utf8(whole, length);
    }
  }
  const std::size_t resumed = std::min(whole.find_first_not_of(' ', length), whole.size());
  text.remove_prefix(std::min(resumed == whole.size() ? resumed + 1 : resumed, text.size()));
  return whole.substr(0, length);
}

float paragraph_height(std::string_view text, const TextStyle& style, float width) {
  float height = 0.0F;
  while (!text.empty()) {
    take_line(text, style, width);
    height += style.size * line_pitch;
  }
  return height;
}

}  // namespace cantrip::gui
