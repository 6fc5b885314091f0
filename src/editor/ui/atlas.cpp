// Debian's ImGui is built without its FreeType rasteriser, so the glyphs are drawn here and given
// to ImGui as rectangles of its atlas. They are hinted vertically, which keeps small text sharp,
// and hold three samples a pixel horizontally, which lets them stand at fractional positions.

#include "editor/ui/atlas.hpp"

#include <ft2build.h>
#include <imgui.h>
#include FT_FREETYPE_H
#include FT_LCD_FILTER_H

#include <memory>
#include <vector>

#include "capture/fonts.hpp"
#include "core/error.hpp"

namespace cantrip::ui {
namespace {

constexpr float samples_per_pixel = 3.0F;
constexpr float line_spacing = 1.36F;
constexpr float capital_height = 0.727F;
constexpr int disc_size = 64;

struct FontStyle {
  FontWeight weight = FontWeight::medium;
  float size = 0.0F;      ///< Of the em, in points.
  float tracking = 0.0F;  ///< In ems.
  bool capitals = false;
};

// In the order of Font.
constexpr std::array font_styles{
    FontStyle{FontWeight::medium, 12.5F},
    FontStyle{FontWeight::semibold, 13.0F},
    FontStyle{FontWeight::medium, 11.0F, 0.01F},
    FontStyle{FontWeight::semibold, 10.0F, 0.08F, true},
    FontStyle{FontWeight::semibold, 15.0F, -0.005F},
};

struct CodeRange {
  ImWchar first = 0;
  ImWchar last = 0;
};

constexpr std::array code_ranges{
    CodeRange{0x20, 0x7e},     CodeRange{0xa0, 0x17f},   // Latin
    CodeRange{0x386, 0x3ce},   CodeRange{0x400, 0x45f},  // Greek and Cyrillic
    CodeRange{0x2013, 0x2026},                           // Dashes, quotes and the ellipsis
};

struct RasterGlyph {
  ImFont* font = nullptr;
  ImWchar code = 0;
  int rectangle = 0;
  Box place;  ///< From the top left of its line.
  float advance = 0.0F;
  ivec2 size{0};
  std::vector<unsigned char> coverage;
};

void require(FT_Error status) {
  if (status != 0) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "window.font", .cause = "FreeType cannot read the font"});
  }
}

/// ImGui wants to read a font itself, so it is given just the space.
ImFont* add_empty_font(ImFontAtlas& target, std::string_view file, float line_height) {
  static constexpr std::array<ImWchar, 3> only_space{' ', ' ', 0};
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  return target.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                     line_height, &config, only_space.data());
}

RasterGlyph copy_glyph(const FT_GlyphSlotRec& slot, float baseline) {
  RasterGlyph glyph;
  glyph.size = {slot.bitmap.width, slot.bitmap.rows};
  glyph.advance = static_cast<float>(slot.linearHoriAdvance) / 65536.0F;
  glyph.place.min = {slot.bitmap_left, baseline - slot.bitmap_top};
  glyph.place.max = glyph.place.min + vec2(glyph.size) / vec2(samples_per_pixel, 1.0F);
  for (int row = 0; row < glyph.size.y; ++row) {
    const unsigned char* start = slot.bitmap.buffer + row * slot.bitmap.pitch;
    glyph.coverage.insert(glyph.coverage.end(), start, start + glyph.size.x);
  }
  return glyph;
}

ImFont* add_font(ImFontAtlas& target, FT_Library library, const FontStyle& style, float scale,
                 std::vector<RasterGlyph>& glyphs) {
  const std::string_view file = inter_font(style.weight);
  const float em = style.size * scale;
  const float line_height = std::round(em * line_spacing);
  const float baseline = std::round((line_height + em * capital_height) * 0.5F);
  ImFont* font = add_empty_font(target, file, line_height);

  FT_Face face = nullptr;  // The library owns it.
  require(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                             static_cast<FT_Long>(file.size()), 0, &face));
  require(FT_Set_Char_Size(face, 0, std::lround(em * 64.0F), 72, 72));
  for (const CodeRange& range : code_ranges) {
    for (ImWchar code = range.first; code <= range.last; ++code) {
      const bool raise = style.capitals && code >= 'a' && code <= 'z';
      require(FT_Load_Char(face, raise ? code - 'a' + 'A' : code, FT_LOAD_TARGET_LIGHT));
      require(FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LCD));
      RasterGlyph& glyph = glyphs.emplace_back(copy_glyph(*face->glyph, baseline));
      glyph.font = font;
      glyph.code = code;
      glyph.advance += style.tracking * em;
      // The spare row and column keep neighbours out of the filter.
      glyph.rectangle = target.AddCustomRectRegular(glyph.size.x + 1, glyph.size.y + 1);
    }
  }
  return font;
}

/// Fills the corner of a packed rectangle, and returns the texture coordinates of what it filled.
template <typename Coverage>
Box fill_rectangle(ImFontAtlas& target, int index, ivec2 size, Coverage coverage) {
  const ImFontAtlasCustomRect& rectangle = *target.GetCustomRectByIndex(index);
  const ivec2 corner{rectangle.X, rectangle.Y};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      target.TexPixelsAlpha8[(corner.y + y) * target.TexWidth + corner.x + x] = coverage(x, y);
    }
  }
  const vec2 texture_size{target.TexWidth, target.TexHeight};
  return {vec2(corner) / texture_size, vec2(corner + size) / texture_size};
}

unsigned char soft_disc_coverage(int x, int y) {
  const float radius = disc_size * 0.5F;
  const float distance = glm::length(vec2(x, y) + 0.5F - radius) / (radius - 1.0F);
  const float strength = ease_smooth(saturate(1.0F - distance));
  return static_cast<unsigned char>(std::lround(strength * strength * 255.0F));
}

}  // namespace

Atlas build_atlas(ImFontAtlas& target, float scale) {
  FT_Library opened = nullptr;
  require(FT_Init_FreeType(&opened));
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library(opened,
                                                                             FT_Done_FreeType);
  // A box one pixel wide. A FreeType that refuses this filters that way already.
  FT_Library_SetLcdFilter(library.get(), FT_LCD_FILTER_LIGHT);

  target.Clear();
  target.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines |
                 ImFontAtlasFlags_NoPowerOfTwoHeight;
  target.TexDesiredWidth = scale > 2.0F ? 4096 : 2048;

  Atlas atlas;
  std::vector<RasterGlyph> glyphs;
  for (std::size_t index = 0; index < font_styles.size(); ++index) {
    atlas.fonts.at(index) = add_font(target, library.get(), font_styles[index], scale, glyphs);
  }
  const int disc = target.AddCustomRectRegular(disc_size, disc_size);
  target.Build();

  atlas.soft_disc = fill_rectangle(target, disc, ivec2(disc_size), soft_disc_coverage);
  for (const RasterGlyph& glyph : glyphs) {
    const Box texels = fill_rectangle(target, glyph.rectangle, glyph.size, [&](int x, int y) {
      return glyph.coverage[y * glyph.size.x + x];
    });
    const Box& place = glyph.place;
    glyph.font->AddGlyph(nullptr, glyph.code, place.min.x, place.min.y, place.max.x, place.max.y,
                         texels.min.x, texels.min.y, texels.max.x, texels.max.y, glyph.advance);
  }
  for (ImFont* font : atlas.fonts) {
    font->FallbackChar = '?';
    font->BuildLookupTable();
  }
  return atlas;
}

}  // namespace cantrip::ui
