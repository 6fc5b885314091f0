#include "assets/textures/atlas.hpp"

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/sha256.hpp"
#include "assets/textures/sheet_rules.hpp"

namespace cantrip {
namespace {

/// Only the pixels are compared, so that a PNG may be compressed again.
Bitmap described_image(const ImageRecord& record, const Path& file, const PackageFolder& folder,
                       const FileReader& read) {
  const Path path = folder.path_of(record.file);
  const std::string bytes = read(path, max_image_file_bytes);
  const uvec2 size = bitmap_header(bytes, path.string()).size;
  if (size != record.size) {
    throw bad_input(
        {.id = "atlas.stale",
         .file = file.string(),
         .place = "image",
         .cause = fmt::format("describes {} by {} pixels, but {} has {} by {}", record.size.x,
                              record.size.y, record.file, size.x, size.y),
         .remedy = "run 'cantrip atlas' again"});
  }
  Bitmap image = decode_bitmap(bytes, path.string());
  if (!record.pixels_sha256.empty() && sha256_of(image) != record.pixels_sha256) {
    throw bad_input({.id = "atlas.stale",
                     .file = file.string(),
                     .place = "image.pixelsSha256",
                     .cause = fmt::format("{} has changed since the atlas was made", record.file),
                     .remedy = "run 'cantrip atlas' again, or remove this key if you painted over "
                               "the frames where they lie"});
  }
  return image;
}

}  // namespace

Path atlas_file_of(const Path& image) {
  return Path(image).replace_extension(".json");
}

Path atlas_file_named(const Path& named) {
  if (extension_of(named) != ".png") {
    return named;
  }
  Path file = atlas_file_of(named);
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
    throw bad_input({.id = "atlas.missing",
                     .file = named.string(),
                     .cause = fmt::format("has no {} beside it", file.filename().string()),
                     .remedy = "make an atlas of it with 'cantrip atlas' first"});
  }
  return file;
}

Flipbook atlas_flipbook(const Atlas& atlas, const Path& file, const PackageFolder& folder,
                        const FileReader& read) {
  uvec2 largest(0);
  for (const PixelRectangle& frame : atlas.frames) {
    largest = glm::max(largest, frame.size);
  }
  // Rectangles may overlap, so a small image does not bound them.
  checked_layout(largest, atlas.frames.size(), atlas.padding, file.string());

  const Bitmap image = described_image(atlas.image, file, folder, read);
  Flipbook flipbook{{}, atlas.padding, atlas.rate, atlas.loops, atlas.encoding};
  for (const PixelRectangle& frame : atlas.frames) {
    flipbook.frames.push_back(centred_in(cropped(image, frame), largest));
  }
  return flipbook;
}

Atlas checked_atlas(const JsonDocument& document) {
  Atlas atlas = read_atlas(document);
  const Path file = document.root().file();
  atlas_flipbook(atlas, file, PackageFolder::around(file));
  return atlas;
}

}  // namespace cantrip
