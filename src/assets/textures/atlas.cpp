#include "assets/textures/atlas.hpp"

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/sha256.hpp"
#include "assets/textures/sheet_rules.hpp"

namespace cantrip {
namespace {

/// An image that an atlas describes under the key `place`.
struct DescribedImage {
  const ImageRecord& record;
  std::string_view place;
  const Path& file;        ///< The atlas's.
  std::string_view maker;  ///< The command that would make it again.

  bool is_exr() const { return extension_of(record.file) == ".exr"; }

  void require_size(uvec2 size) const {
    if (size != record.size) {
      throw bad_input(
          {.id = "atlas.stale",
           .file = file.string(),
           .place = std::string(place),
           .cause = fmt::format("describes {} by {} pixels, but {} has {} by {}", record.size.x,
                                record.size.y, record.file, size.x, size.y),
           .remedy = fmt::format("run '{}' again", maker)});
    }
  }

  /// Only the pixels are compared, so that an image may be compressed again.
  template <typename Hash>
  void require_pixels(Hash hash) const {
    if (!record.pixels_sha256.empty() && hash() != record.pixels_sha256) {
      throw bad_input(
          {.id = "atlas.stale",
           .file = file.string(),
           .place = fmt::format("{}.pixelsSha256", place),
           .cause = fmt::format("{} has changed since the atlas was made", record.file),
           .remedy = fmt::format("run '{}' again, or remove this key if you painted over the "
                                 "frames where they lie",
                                 maker)});
    }
  }

  Bitmap bitmap(const PackageFolder& folder, const FileReader& read) const {
    const Path path = folder.path_of(record.file);
    const std::string bytes = read(path, max_image_file_bytes);
    require_size(bitmap_header(bytes, path.string()).size);
    Bitmap image = decode_bitmap(bytes, path.string());
    require_pixels([&] { return sha256_of(image); });
    return image;
  }

  void check(const PackageFolder& folder) const {
    if (is_exr()) {
      const HdrImage image = read_hdr_image(folder.path_of(record.file));
      require_size(image.size);
      require_pixels([&] { return sha256_of_floats(image); });
    } else {
      bitmap(folder, read_file);
    }
  }
};

std::string_view maker_of(const Atlas& atlas) {
  return atlas.bake ? "cantrip flipbook" : "cantrip atlas";
}

}  // namespace

Path atlas_file_of(const Path& image) {
  return Path(image).replace_extension(".json");
}

Path atlas_file_named(const Path& named) {
  if (extension_of(named) != ".png" && extension_of(named) != ".exr") {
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
  const DescribedImage described{atlas.image, "image", file, maker_of(atlas)};
  if (described.is_exr()) {
    throw bad_input(
        {.id = "atlas.exr",
         .file = file.string(),
         .place = "image.file",
         .cause = "is an EXR, which Cantrip writes for other programs and does not play",
         .remedy = "bake it to a .png"});
  }
  uvec2 largest(0);
  for (const PixelRectangle& frame : atlas.frames) {
    largest = glm::max(largest, frame.size);
  }
  // Rectangles may overlap, so a small image does not bound them.
  checked_layout(largest, atlas.frames.size(), atlas.padding, file.string());

  const Bitmap image = described.bitmap(folder, read);
  Flipbook flipbook{{}, atlas.padding, atlas.rate, atlas.loops, atlas.encoding};
  for (const PixelRectangle& frame : atlas.frames) {
    flipbook.frames.push_back(centred_in(cropped(image, frame), largest));
  }
  return flipbook;
}

std::string sha256_of_floats(const HdrImage& image) {
  const auto* bytes = reinterpret_cast<const char*>(image.pixels.data());
  return sha256_of(std::string_view(bytes, image.pixels.size() * sizeof(vec4)));
}

Atlas checked_atlas(const JsonDocument& document) {
  Atlas atlas = read_atlas(document);
  const Path file = document.root().file();
  const PackageFolder folder = PackageFolder::around(file);
  const std::string_view maker = maker_of(atlas);
  if (const DescribedImage image{atlas.image, "image", file, maker}; image.is_exr()) {
    image.check(folder);
  } else {
    atlas_flipbook(atlas, file, folder);
  }
  if (atlas.motion) {
    DescribedImage{*atlas.motion, "motion.image", file, maker}.check(folder);
  }
  if (atlas.normals) {
    DescribedImage{*atlas.normals, "normals.image", file, maker}.check(folder);
  }
  return atlas;
}

}  // namespace cantrip
