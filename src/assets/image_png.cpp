#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <spng.h>

#include "assets/image_codecs.hpp"
#include "assets/image_file.hpp"

namespace cantrip {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

/// Sequences are written a frame at a time, so speed counts for more than size.
constexpr int png_compression_level = 1;

/// Three or four bytes for each pixel.
std::vector<std::uint8_t> packed_samples(const Bitmap& image, int channels) {
  std::vector<std::uint8_t> samples(image.pixels.size() * channels);
  auto next = samples.begin();
  for (const Rgba8& pixel : image.pixels) {
    next = std::copy_n(&pixel.r, channels, next);
  }
  return samples;
}

}  // namespace

Bitmap decode_png(std::string_view bytes, const std::string& file) {
  const auto check = [&](int status) {
    if (status != SPNG_OK) {
      throw damaged_image(file, "PNG", spng_strerror(status));
    }
  };
  const PngContext context(spng_ctx_new(0), spng_ctx_free);
  check(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  spng_ihdr header{};
  check(spng_get_ihdr(context.get(), &header));

  Bitmap image{.size = checked_image_size(header.width, header.height, file)};
  image.pixels.resize(std::size_t{header.width} * header.height);
  check(spng_decode_image(context.get(), image.pixels.data(), image.pixels.size() * sizeof(Rgba8),
                          SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  return image;
}

void write_png(const Path& path, const Bitmap& image) {
  const auto check = [&](int status) {
    if (status != SPNG_OK) {
      throw Error(ErrorKind::failed,
                  Diagnostic{.id = "image.unwritable",
                             .file = path.string(),
                             .cause = fmt::format("cannot be encoded: {}", spng_strerror(status))});
    }
  };
  const bool opaque = std::ranges::all_of(image.pixels, [](Rgba8 pixel) { return pixel.a == 255; });
  const std::vector<std::uint8_t> samples = packed_samples(image, opaque ? 3 : 4);
  spng_ihdr header{.width = image.size.x, .height = image.size.y, .bit_depth = 8};
  header.color_type = opaque ? SPNG_COLOR_TYPE_TRUECOLOR : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;

  const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  check(spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1));
  check(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, png_compression_level));
  check(spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
  check(spng_set_ihdr(context.get(), &header));
  check(spng_encode_image(context.get(), samples.data(), samples.size(), SPNG_FMT_PNG,
                          SPNG_ENCODE_FINALIZE));

  std::size_t length = 0;
  int status = SPNG_OK;
  const std::unique_ptr<void, decltype(&std::free)> encoded(
      spng_get_png_buffer(context.get(), &length, &status), std::free);
  check(status);
  write_file(path, {static_cast<const char*>(encoded.get()), length});
}

}  // namespace cantrip
