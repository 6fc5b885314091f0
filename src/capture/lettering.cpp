#include "capture/lettering.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <memory>

#include <fmt/core.h>

#include "core/error.hpp"
#include "gui/fonts.hpp"

namespace cantrip {
namespace {

/// FreeType measures in 64ths of a pixel.
constexpr int subpixels = 64;

void check_freetype(FT_Error code) {
  if (code != 0) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "capture.font",
                           .cause = fmt::format("FreeType failed with error {}", code),
                           .remedy = "rebuild with a whole copy of the Inter font"});
  }
}

const FT_GlyphSlotRec& load_glyph(FT_Face face, char character) {
  const auto code = static_cast<unsigned char>(character);
  check_freetype(FT_Load_Char(face, code, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT));
  return *face->glyph;
}

void stamp_glyph(const FT_Bitmap& glyph, ivec2 corner, Coverage& line) {
  for (uint y = 0; y < glyph.rows; ++y) {
    for (uint x = 0; x < glyph.width; ++x) {
      // A pixel off the top or the left wraps round, and fails the same test.
      const uvec2 pixel = uvec2(corner) + uvec2(x, y);
      if (pixel.x < line.size.x && pixel.y < line.size.y) {
        std::uint8_t& covered = line.at(pixel.x, pixel.y);
        covered = std::max(covered, glyph.buffer[y * glyph.pitch + x]);
      }
    }
  }
}

}  // namespace

Coverage letter(std::string_view text, uint pixel_size) {
  FT_Library library = nullptr;
  check_freetype(FT_Init_FreeType(&library));
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library,
                                                                           FT_Done_FreeType);
  const std::string_view font = inter_font(FontWeight::medium);
  FT_Face face = nullptr;
  check_freetype(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()),
                                    static_cast<FT_Long>(font.size()), 0, &face));
  check_freetype(FT_Set_Pixel_Sizes(face, 0, pixel_size));

  const FT_Size_Metrics& metrics = face->size->metrics;
  Coverage line;
  line.size.y = (metrics.ascender - metrics.descender) / subpixels;
  for (const char character : text) {
    line.size.x += load_glyph(face, character).advance.x / subpixels;
  }
  line.pixels.resize(std::size_t{line.size.x} * line.size.y);

  ivec2 pen(0, metrics.ascender / subpixels);
  for (const char character : text) {
    const FT_GlyphSlotRec& glyph = load_glyph(face, character);
    stamp_glyph(glyph.bitmap, pen + ivec2(glyph.bitmap_left, -glyph.bitmap_top), line);
    pen.x += glyph.advance.x / subpixels;
  }
  return line;
}

}  // namespace cantrip
