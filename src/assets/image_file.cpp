#include "assets/image_file.hpp"

#include <memory>

#include <fmt/core.h>
#include <stb_image.h>

#include "assets/image_codecs.hpp"
#include "assets/transforms.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";
constexpr std::string_view radiance_signature = "#?";

uvec2 jpeg_size(std::string_view bytes, const std::string& file) {
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(unsigned_bytes(bytes), length, &width, &height, nullptr) == 0) {
    throw damaged_image(file, "JPEG", "its header cannot be read");
  }
  return checked_image_size(width, height, file);
}

Bitmap decode_jpeg(std::string_view bytes, const std::string& file) {
  const uvec2 size = jpeg_size(bytes, file);
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> samples(
      stbi_load_from_memory(unsigned_bytes(bytes), length, &width, &height, nullptr, 4),
      stbi_image_free);
  if (!samples) {
    throw damaged_image(file, "JPEG", stbi_failure_reason());
  }
  return image_from_samples<Rgba8>(size, samples.get());
}

void require_finite_pixels(const HdrImage& image, const std::string& file) {
  const auto bad = std::ranges::find_if_not(image.pixels, is_finite<4>);
  if (bad == image.pixels.end()) {
    return;
  }
  const auto index = static_cast<uint>(bad - image.pixels.begin());
  throw bad_input({.id = "image.not-finite",
                   .file = file,
                   .place = fmt::format("pixel {}, {}", index % image.size.x, index / image.size.x),
                   .cause = "is infinite or not a number",
                   .remedy = "clamp the image, or save it with 32-bit floats"});
}

}  // namespace

uvec2 checked_image_size(std::int64_t width, std::int64_t height, const std::string& file) {
  constexpr auto max_side = static_cast<std::int64_t>(limits::image_side);
  if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
    throw bad_input({.id = "image.size",
                     .file = file,
                     .cause = fmt::format("is {} by {} pixels, and a side may have from 1 to {}",
                                          width, height, max_side),
                     .remedy = "resize it"});
  }
  return {width, height};
}

Error unknown_image_format(const std::string& file, std::string_view expected) {
  return bad_input({.id = "image.unknown-format",
                    .file = file,
                    .cause = fmt::format("is not {} image", expected),
                    .remedy = "save it in one of those formats"});
}

Error damaged_image(const std::string& file, std::string_view format, std::string_view reason) {
  return bad_input({.id = "image.damaged",
                    .file = file,
                    .cause = fmt::format("is a truncated or damaged {} image ({})", format, reason),
                    .remedy = "copy or export it again"});
}

BitmapHeader bitmap_header(std::string_view bytes, const std::string& file) {
  if (bytes.starts_with(png_signature)) {
    return png_header(bytes, file);
  }
  if (bytes.starts_with(jpeg_signature)) {
    return {.size = jpeg_size(bytes, file)};
  }
  throw unknown_image_format(file, "a PNG or JPEG");
}

Bitmap read_bitmap(const Path& path, const FileReader& read, FileGamma gamma) {
  return decode_bitmap(read(path, max_image_file_bytes), path.string(), gamma);
}

Bitmap decode_bitmap(std::string_view bytes, const std::string& file, FileGamma gamma) {
  if (bytes.starts_with(png_signature)) {
    return decode_png(bytes, file, gamma);
  }
  if (bytes.starts_with(jpeg_signature)) {
    return decode_jpeg(bytes, file);
  }
  throw unknown_image_format(file, "a PNG or JPEG");
}

HdrImage read_hdr_image(const Path& path) {
  const std::string bytes = read_file(path, max_image_file_bytes);
  const std::string file = path.string();
  const bool is_exr = bytes.starts_with(exr_signature);
  if (!is_exr && !bytes.starts_with(radiance_signature)) {
    throw unknown_image_format(file, "a Radiance (.hdr) or OpenEXR (.exr)");
  }
  HdrImage image = is_exr ? decode_exr(bytes, file) : decode_radiance(bytes, file);
  require_finite_pixels(image, file);
  return image;
}

}  // namespace cantrip
