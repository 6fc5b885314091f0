#include "assets/textures/make_atlas.hpp"

#include <bit>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/sha256.hpp"
#include "assets/textures/sheet_rules.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

/// A name in which each run of digits is a mark, its length and its digits with no leading zeros.
std::u32string numbered_key(const Path& path) {
  const std::string name = lower_case(path.generic_string());
  std::u32string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
    if (end == at) {
      key += static_cast<unsigned char>(name[at++]);
      continue;
    }
    const std::size_t start = std::min(name.find_first_not_of('0', at), end);
    key += {U'0', static_cast<char32_t>(end - start)};
    key.append(name.data() + start, name.data() + end);
    at = end;
  }
  return key;
}

/// The cells of one source that are used: from `begin` up to `end`.
struct SourceCut {
  Path path;
  BitmapHeader header;
  uint begin = 0;
  uint end = 0;
};

/// The frames that the span keeps, as the first and the one after the last.
std::pair<std::uint64_t, std::uint64_t> kept_frames(const AtlasRecipe& recipe) {
  const std::uint64_t all = std::uint64_t{recipe.grid.x} * recipe.grid.y * recipe.sources.size();
  const std::uint64_t first = recipe.span.first;
  const std::uint64_t end = recipe.span.last ? std::uint64_t{*recipe.span.last} + 1 : all;
  if (first >= end || end > all) {
    throw bad_input({.id = "atlas.span",
                     .place = "--frames",
                     .cause = fmt::format("the sources hold only frames 0 to {}", all - 1),
                     .remedy = "count from 0, and give --grid if they are sheets"});
  }
  if (end - first > most_atlas_frames) {
    throw bad_input({.id = "atlas.frame-count",
                     .cause = fmt::format("there would be {} frames, and an atlas may have {}",
                                          end - first, most_atlas_frames),
                     .remedy = "--grid counts cells and not pixels, and --frames keeps a part"});
  }
  const double seconds = static_cast<double>(end - first) / recipe.rate.per_second();
  if (seconds > longest_atlas_seconds) {
    throw bad_input({.id = "atlas.too-long",
                     .place = "--fps",
                     .cause = fmt::format("the frames would last {:g} s, and the limit is {:g}",
                                          seconds, longest_atlas_seconds),
                     .remedy = "raise the frame rate"});
  }
  return {first, end};
}

BitmapHeader source_header(const Path& path, uvec2 grid) {
  const BitmapHeader header = bitmap_header(read_file(path, max_image_file_bytes), path.string());
  if (!grid_fits(header.size, grid)) {
    throw bad_input(
        {.id = "atlas.grid",
         .file = path.string(),
         .cause = fmt::format("has {} by {} pixels, which are too few for {} by {} cells",
                              header.size.x, header.size.y, grid.x, grid.y),
         .remedy = "give --grid the number of columns and rows"});
  }
  return header;
}

/// Sources that lie wholly outside the span are left out.
std::vector<SourceCut> plan_cuts(const AtlasRecipe& recipe) {
  const auto [first, end] = kept_frames(recipe);
  const std::uint64_t cells = std::uint64_t{recipe.grid.x} * recipe.grid.y;
  std::vector<SourceCut> cuts;
  Report report;
  for (std::uint64_t start = first / cells * cells; start < end; start += cells) {
    const Path& path = recipe.sources[start / cells];
    try {
      cuts.push_back({path, source_header(path, recipe.grid),
                      static_cast<uint>(std::max(first, start) - start),
                      static_cast<uint>(std::min(end - start, cells))});
    } catch (const Error& error) {
      report.error(error.diagnostics().front());
    }
  }
  report.throw_errors();
  return cuts;
}

/// It keeps the mips in which a frame is more than about 12 texels wide, as far as there is room.
uint usual_padding(uvec2 frame, uint count) {
  uint padding = std::clamp(std::bit_floor(std::max(frame.x, frame.y) / 12), 2U, 32U);
  while (padding > 1 && !sheet_fits({frame, count, padding})) {
    padding /= 2;
  }
  return padding;
}

SheetLayout plan_layout(const AtlasRecipe& recipe, std::span<const SourceCut> cuts,
                        const Path& output) {
  uvec2 frame(0);
  uint count = 0;
  for (const SourceCut& cut : cuts) {
    frame = glm::max(frame, grid_frame_size(cut.header.size, recipe.grid));
    count += cut.end - cut.begin;
  }
  const uint padding = recipe.padding.value_or(usual_padding(frame, count));
  checked_layout(frame, count, padding, output.string());
  return {frame, count, padding};
}

Encoding source_encoding(const AtlasRecipe& recipe, std::span<const SourceCut> cuts) {
  const bool all_say_linear =
      recipe.heeds_gamma &&
      std::ranges::all_of(cuts, [](const SourceCut& cut) { return cut.header.is_linear(); });
  return {recipe.is_premultiplied, recipe.is_mask || recipe.is_linear.value_or(all_say_linear),
          recipe.is_mask};
}

/// Adds a source's record, and gives its samples as the atlas is to hold them.
Bitmap read_source(const SourceCut& cut, bool converts, MadeAtlas& made) {
  const std::string file = cut.path.string();
  const std::string bytes = read_file(cut.path, max_image_file_bytes);
  Bitmap image = decode_bitmap(bytes, file);
  if (image.size != cut.header.size) {
    throw bad_input({.id = "atlas.source-changed",
                     .file = file,
                     .cause = "changed while it was being read",
                     .remedy = "wait until it is written, and try again"});
  }
  made.atlas.sources.push_back(
      {cut.path.filename().string(), image.size, sha256_of(bytes), sha256_of(image)});
  if (!converts || !cut.header.gamma) {
    return image;
  }
  made.notes.push_back(
      fmt::format("{} states a gamma of {:g}, and was converted to sRGB", file, *cut.header.gamma));
  return decode_bitmap(bytes, file, FileGamma::to_srgb);
}

/// A mask becomes opaque grey, which any engine can read from any channel.
void finish_frame(Bitmap& frame, Encoding encoding, bool bleeds) {
  if (encoding.is_mask) {
    for (Rgba8& pixel : frame.pixels) {
      const std::uint8_t value = mask_value(pixel, encoding);
      pixel = Rgba8(value, value, value, 255);
    }
  } else if (bleeds && !encoding.is_premultiplied) {
    bleed_colors(frame);
  }
}

}  // namespace

bool is_numbered_before(const Path& left, const Path& right) {
  return std::pair(numbered_key(left), left) < std::pair(numbered_key(right), right);
}

MadeAtlas make_atlas(const AtlasRecipe& recipe, const Path& output) {
  const std::vector<SourceCut> cuts = plan_cuts(recipe);
  const SheetLayout layout = plan_layout(recipe, cuts, output);
  const Encoding encoding = source_encoding(recipe, cuts);
  MadeAtlas made{.atlas = {.rate = recipe.rate,
                           .loops = recipe.loops,
                           .padding = layout.padding,
                           .encoding = encoding,
                           .grid = recipe.grid,
                           .first_frame = cuts.front().begin}};
  if (encoding.is_linear && !recipe.is_linear && !recipe.is_mask) {
    made.notes.emplace_back(
        "the sources say that they are linear, and are kept so; --color srgb "
        "converts them");
  }

  // A gamma is of straight colour, and means nothing to data.
  const bool converts = recipe.heeds_gamma && !encoding.is_linear && !encoding.is_premultiplied;
  std::vector<Bitmap> frames;
  for (const SourceCut& cut : cuts) {
    const Bitmap image = read_source(cut, converts, made);
    for (uint cell = cut.begin; cell < cut.end; ++cell) {
      made.atlas.frames.push_back({layout.corner_of(frames.size()), layout.frame_size});
      frames.push_back(
          centred_in(grid_frame(image, recipe.grid, cell, encoding), layout.frame_size));
      finish_frame(frames.back(), encoding, recipe.bleeds);
    }
  }
  made.image = pack_frames(frames, layout, Padding::edge);
  made.atlas.image = {.file = output.filename().string(),
                      .size = made.image.size,
                      .pixels_sha256 = sha256_of(made.image)};
  return made;
}

}  // namespace cantrip
