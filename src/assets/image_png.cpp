#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <spng.h>

#include "assets/image_codecs.hpp"
#include "assets/image_file.hpp"
#include "core/color.hpp"

namespace cantrip {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;
using Rgba16 = glm::vec<4, std::uint16_t>;

/// Sequences are written a frame at a time, so speed counts for more than size.
constexpr int quick_compression_level = 1;

/// Programs write 1/2.2 as anything from 0.45 to 0.45455, and they mean sRGB by it.
constexpr double srgb_gamma = 1.0 / 2.2;
constexpr double srgb_gamma_tolerance = 0.006;

/// The eight bits that stand for each sample of sixteen.
std::vector<std::uint8_t> narrowing_table(const std::optional<double>& gamma) {
  constexpr int largest = std::numeric_limits<std::uint16_t>::max();
  std::vector<std::uint8_t> table(largest + 1);
  for (int sample = 0; sample <= largest; ++sample) {
    double share = static_cast<double>(sample) / largest;
    if (gamma) {
      share = srgb_from_linear(static_cast<float>(std::pow(share, 1.0 / *gamma)));
    }
    table[sample] = static_cast<std::uint8_t>(std::lround(255.0 * share));
  }
  return table;
}

class PngReader {
 public:
  PngReader(std::string_view bytes, std::string file) : file_(std::move(file)) {
    check(spng_set_png_buffer(context_.get(), bytes.data(), bytes.size()));
    spng_ihdr fields{};
    check(spng_get_ihdr(context_.get(), &fields));
    header_ = {checked_image_size(fields.width, fields.height, file_), stated_gamma()};
    is_deep_ = fields.bit_depth > 8;
  }

  const BitmapHeader& header() const { return header_; }

  Bitmap decode(FileGamma use) const {
    const std::optional<double> gamma = use == FileGamma::to_srgb ? header_.gamma : std::nullopt;
    if (!is_deep_ && !gamma) {
      return {.size = header_.size, .pixels = pixels<Rgba8>(SPNG_FMT_RGBA8)};
    }
    // The library would drop the low byte, and not round.
    const std::vector<Rgba16> deep = pixels<Rgba16>(SPNG_FMT_RGBA16);
    const std::vector<std::uint8_t> color = narrowing_table(gamma);
    const std::vector<std::uint8_t> alpha = narrowing_table(std::nullopt);
    Bitmap image{.size = header_.size};
    image.pixels.reserve(deep.size());
    for (const Rgba16& pixel : deep) {
      image.pixels.emplace_back(color[pixel.r], color[pixel.g], color[pixel.b], alpha[pixel.a]);
    }
    return image;
  }

  /// From 0 to 1, as stored.
  std::vector<float> reds() const {
    const std::vector<Rgba16> deep = pixels<Rgba16>(SPNG_FMT_RGBA16);
    std::vector<float> shares(deep.size());
    std::ranges::transform(deep, shares.begin(),
                           [](Rgba16 pixel) { return static_cast<float>(pixel.r) / 65535.0F; });
    return shares;
  }

 private:
  void check(int status) const {
    if (status != SPNG_OK) {
      throw damaged_image(file_, "PNG", spng_strerror(status));
    }
  }

  /// An sRGB chunk overrides a gAMA chunk.
  std::optional<double> stated_gamma() const {
    std::uint8_t intent = 0;
    const int srgb_status = spng_get_srgb(context_.get(), &intent);
    check(srgb_status == SPNG_ECHUNKAVAIL ? SPNG_OK : srgb_status);
    double gamma = 0.0;
    if (srgb_status == SPNG_OK || spng_get_gama(context_.get(), &gamma) != SPNG_OK ||
        std::abs(gamma - srgb_gamma) < srgb_gamma_tolerance) {
      return std::nullopt;
    }
    return gamma;
  }

  template <typename Pixel>
  std::vector<Pixel> pixels(spng_format format) const {
    std::vector<Pixel> all(std::size_t{header_.size.x} * header_.size.y);
    check(spng_decode_image(context_.get(), all.data(), all.size() * sizeof(Pixel), format,
                            SPNG_DECODE_TRNS));
    return all;
  }

  PngContext context_{spng_ctx_new(0), spng_ctx_free};
  std::string file_;
  BitmapHeader header_;
  bool is_deep_ = false;
};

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

BitmapHeader png_header(std::string_view bytes, const std::string& file) {
  return PngReader(bytes, file).header();
}

Bitmap decode_png(std::string_view bytes, const std::string& file, FileGamma gamma) {
  return PngReader(bytes, file).decode(gamma);
}

std::vector<float> decode_png_reds(std::string_view bytes, const std::string& file) {
  return PngReader(bytes, file).reds();
}

void write_png(const Path& path, const Bitmap& image, const PngOptions& options) {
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
  if (!options.is_compact) {
    check(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, quick_compression_level));
    check(spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
  }
  check(spng_set_ihdr(context.get(), &header));
  if (options.gamma) {
    check(spng_set_gama(context.get(), *options.gamma));
  }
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
