#include "assets/height_image.hpp"

#include <bit>

#include <fmt/core.h>

#include "assets/image_codecs.hpp"

namespace cantrip {
namespace {

void check_height_size(uvec2 size, std::size_t max_side, const std::string& file) {
  if (std::max(size.x, size.y) > max_side) {
    throw bad_input({.id = "image.size",
                     .file = file,
                     .cause = fmt::format("is {} by {} cells, and a side may have up to {}", size.x,
                                          size.y, max_side),
                     .remedy = "resize it"});
  }
}

HeightImage decode_raw_heights(std::string_view bytes, const std::string& file) {
  const auto side =
      static_cast<uint>(std::lround(0.5 * std::sqrt(static_cast<double>(bytes.size()))));
  if (side == 0 || std::size_t{side} * side * sizeof(float) != bytes.size()) {
    throw bad_input(
        {.id = "image.not-square",
         .file = file,
         .cause = fmt::format("has {} bytes, which is no square of floats", bytes.size()),
         .remedy = "export a square grid of 32-bit floats, with no header"});
  }
  HeightImage image{uvec2(side), std::vector<float>(std::size_t{side} * side)};
  const unsigned char* next = unsigned_bytes(bytes);
  for (float& sample : image.samples) {
    sample = std::bit_cast<float>(uint{next[0]} | uint{next[1]} << 8U | uint{next[2]} << 16U |
                                  uint{next[3]} << 24U);
    next += sizeof(float);
  }
  return image;
}

HeightImage decode_heights(const Path& path, std::size_t max_side) {
  const std::string file = path.string();
  if (extension_of(path) == ".r32") {
    return decode_raw_heights(read_file(path, max_side * max_side * sizeof(float)), file);
  }
  const std::string bytes = read_file(path, max_image_file_bytes);
  if (bytes.starts_with(png_signature)) {
    const uvec2 size = png_header(bytes, file).size;
    check_height_size(size, max_side, file);
    return {size, decode_png_reds(bytes, file)};
  }
  if (!bytes.starts_with(exr_signature)) {
    throw unknown_image_format(file, "a PNG, OpenEXR or .r32");
  }
  check_height_size(checked_exr_size(bytes, file), max_side, file);
  const HdrImage colors = decode_exr(bytes, file);
  HeightImage image{colors.size, std::vector<float>(colors.pixels.size())};
  std::ranges::transform(colors.pixels, image.samples.begin(), [](vec4 pixel) { return pixel.r; });
  return image;
}

}  // namespace

HeightImage read_height_image(const Path& path, std::size_t max_side) {
  HeightImage image = decode_heights(path, max_side);
  const auto bad =
      std::ranges::find_if_not(image.samples, [](float sample) { return std::isfinite(sample); });
  if (bad != image.samples.end()) {
    const auto index = static_cast<uint>(bad - image.samples.begin());
    throw bad_input(
        {.id = "image.not-finite",
         .file = path.string(),
         .place = fmt::format("pixel {}, {}", index % image.size.x, index / image.size.x),
         .cause = "is infinite or not a number",
         .remedy = "give it a height"});
  }
  return image;
}

}  // namespace cantrip
