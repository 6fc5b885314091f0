#include "assets/textures/sheet.hpp"

#include <array>
#include <bit>

#include <fmt/core.h>

#include "assets/textures/sheet_rules.hpp"
#include "core/color.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr uint widest_useful_padding = 1U << (most_sheet_mips - 1);

std::uint8_t byte_of(float share) {
  return static_cast<std::uint8_t>(std::lround(saturate(share) * 255.0F));
}

/// The sheet's byte for each alpha and each stored sample of a colour.
using SampleTable = std::vector<std::array<std::uint8_t, 256>>;

SampleTable premultiplying_table(bool is_premultiplied, bool is_linear) {
  SampleTable table(256);
  for (int alpha = 0; alpha < 256; ++alpha) {
    for (int stored = 0; stored < 256; ++stored) {
      // A sample above its alpha is light that hides nothing, and is kept as that.
      const int whole = is_premultiplied ? std::max({alpha, stored, 1}) : 255;
      const float straight = static_cast<float>(stored) / static_cast<float>(whole);
      const float weight = static_cast<float>(is_premultiplied ? whole : alpha) / 255.0F;
      const float light = is_linear ? straight : linear_from_srgb(straight);
      table[alpha][stored] = byte_of(srgb_from_linear(light * weight));
    }
  }
  return table;
}

template <bool IsPremultiplied, bool IsLinear>
const SampleTable& kept_table() {
  static const SampleTable table = premultiplying_table(IsPremultiplied, IsLinear);
  return table;
}

const SampleTable& table_for(Encoding encoding) {
  if (encoding.is_premultiplied) {
    return encoding.is_linear ? kept_table<true, true>() : kept_table<true, false>();
  }
  return encoding.is_linear ? kept_table<false, true>() : kept_table<false, false>();
}

/// For each texel along a cell, the texel of the frame that it shows.
std::vector<uint> cell_sources(uint cell, uint frame, uint padding, Padding kind) {
  std::vector<uint> sources(cell);
  const auto size = static_cast<int>(frame);
  for (uint texel = 0; texel < cell; ++texel) {
    const int place = static_cast<int>(texel) - static_cast<int>(padding);
    sources[texel] =
        kind == Padding::wrapped ? (place % size + size) % size : std::clamp(place, 0, size - 1);
  }
  return sources;
}

}  // namespace

uint mips_within(uint padding) {
  return std::clamp<uint>(std::bit_width(padding), 1, most_sheet_mips);
}

SheetLayout::SheetLayout(uvec2 frame, uint frames, uint padding_texels)
    : frame_size(frame),
      frame_count(frames),
      padding(padding_texels),
      mips(mips_within(padding_texels)) {
  const uint step = 1U << (mips - 1);
  cell_size = (frame + 2 * padding + step - 1U) / step * step;
  const double across = std::sqrt(static_cast<double>(frames) * cell_size.y / cell_size.x);
  columns = std::clamp(static_cast<uint>(std::ceil(across - 0.25)), 1U, frames);
}

bool sheet_fits(const SheetLayout& layout) {
  return std::max(layout.size().x, layout.size().y) <= limits::sheet_side;
}

std::uint8_t mask_value(Rgba8 texel, Encoding encoding) {
  const vec4 samples = vec4(texel) / 255.0F;
  return byte_of(luminance(samples) * (encoding.is_premultiplied ? 1.0F : samples.a));
}

SheetLayout checked_layout(uvec2 frame, std::size_t frames, uint padding, const std::string& file) {
  // A lone frame can repeat, which takes a texel of its other side.
  const SheetLayout layout(frame, static_cast<uint>(frames),
                           frames > 1 ? padding : std::max(padding, 1U));
  if (!sheet_fits(layout)) {
    const uvec2 size = layout.size();
    throw bad_input({.id = "texture.too-large",
                     .file = file,
                     .cause = fmt::format("takes {} by {} texels with its padding, and a side may "
                                          "have {}",
                                          size.x, size.y, limits::sheet_side),
                     .remedy = "use fewer or smaller frames, or less padding"});
  }
  return layout;
}

Bitmap pack_frames(std::span<const Bitmap> frames, const SheetLayout& layout, Padding padding) {
  Bitmap packed{.size = layout.size()};
  packed.pixels.assign(std::size_t{packed.size.x} * packed.size.y, Rgba8(0));
  const uvec2 cell = layout.cell_size;
  const std::vector<uint> xs = cell_sources(cell.x, layout.frame_size.x, layout.padding, padding);
  const std::vector<uint> ys = cell_sources(cell.y, layout.frame_size.y, layout.padding, padding);
  for (uint index = 0; index < frames.size(); ++index) {
    const uvec2 corner = layout.corner_of(index) - layout.padding;
    for (uint y = 0; y < cell.y; ++y) {
      for (uint x = 0; x < cell.x; ++x) {
        packed.at(corner.x + x, corner.y + y) = frames[index].at(xs[x], ys[y]);
      }
    }
  }
  return packed;
}

std::uint64_t Sheet::bytes() const {
  std::uint64_t sum = 0;
  for (uint mip = 0; mip < layout.mips; ++mip) {
    sum += std::uint64_t{texels.size.x >> mip} * (texels.size.y >> mip) * sizeof(Rgba8);
  }
  return sum;
}

Flipbook flipbook_of(Bitmap image, Encoding encoding) {
  constexpr uint smallest_mip = 8;
  const uint side = std::max(image.size.x, image.size.y);
  Flipbook lone{
      .padding = std::clamp(std::bit_floor(side / smallest_mip), 1U, widest_useful_padding),
      .encoding = encoding};
  lone.frames.push_back(std::move(image));
  return lone;
}

Sheet packed_sheet(const Flipbook& source, const std::string& file) {
  const std::size_t count = source.frames.size();
  Sheet sheet{.layout = checked_layout(source.frames[0].size, count, source.padding, file),
              .rate = source.rate,
              .loops = source.loops};
  sheet.texels =
      pack_frames(source.frames, sheet.layout, count > 1 ? Padding::edge : Padding::wrapped);
  return sheet;
}

Sheet texture_sheet(const Flipbook& source, const std::string& file) {
  Sheet sheet = packed_sheet(source, file);
  const SampleTable& table = table_for(source.encoding.is_mask ? Encoding{} : source.encoding);
  for (Rgba8& texel : sheet.texels.pixels) {
    if (source.encoding.is_mask) {
      texel = Rgba8(255, 255, 255, mask_value(texel, source.encoding));
    }
    const std::array<std::uint8_t, 256>& row = table[texel.a];
    texel = Rgba8(row[texel.r], row[texel.g], row[texel.b], texel.a);
  }
  return sheet;
}

Sheet pattern_sheet(const Flipbook& source, const std::string& file) {
  const Bitmap& image = source.frames[0];
  const uvec2 size = image.size;
  Sheet sheet{.layout = checked_layout(size, 1, source.padding, file)};
  const std::array<std::uint8_t, 256>& encoded = table_for({.is_linear = true})[255];
  const auto value_at = [&](uvec2 place) {
    return mask_value(image.at(place.x % size.x, place.y % size.y), source.encoding);
  };
  Bitmap frame{.size = size};
  frame.pixels.reserve(image.pixels.size());
  for (uint y = 0; y < size.y; ++y) {
    for (uint x = 0; x < size.x; ++x) {
      const uvec2 place(x, y);
      frame.pixels.emplace_back(encoded[value_at(place + size * uvec2(3, 5) / 8U)],
                                encoded[value_at(place + size * uvec2(6, 2) / 9U)], 0,
                                value_at(place));
    }
  }
  sheet.texels = pack_frames({&frame, 1}, sheet.layout, Padding::wrapped);
  return sheet;
}

}  // namespace cantrip
