#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "assets/image_file.hpp"
#include "core/error.hpp"

/// What the files behind image_file.hpp share. `file` is for error messages.
namespace cantrip {

inline constexpr std::string_view png_signature = "\x89PNG";
inline constexpr std::string_view exr_signature = "v/1\x01";

BitmapHeader png_header(std::string_view bytes, const std::string& file);
Bitmap decode_png(std::string_view bytes, const std::string& file, FileGamma gamma);
std::vector<float> decode_png_reds(std::string_view bytes, const std::string& file);
uvec2 checked_exr_size(std::string_view bytes, const std::string& file);
HdrImage decode_exr(std::string_view bytes, const std::string& file);
HdrImage decode_radiance(std::string_view bytes, const std::string& file);

/// The size that a header states, once it is known to be within limits::image_side.
uvec2 checked_image_size(std::int64_t width, std::int64_t height, const std::string& file);

Error unknown_image_format(const std::string& file, std::string_view expected);
Error damaged_image(const std::string& file, std::string_view format, std::string_view reason);

inline const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// Copies what a C library decoded: four channels for each pixel.
template <typename Pixel>
ImageOf<Pixel> image_from_samples(uvec2 size, const typename Pixel::value_type* samples) {
  ImageOf<Pixel> image{.size = size};
  image.pixels.resize(std::size_t{size.x} * size.y);
  for (Pixel& pixel : image.pixels) {
    pixel = {samples[0], samples[1], samples[2], samples[3]};
    samples += 4;
  }
  return image;
}

}  // namespace cantrip
