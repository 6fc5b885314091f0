#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "assets/image.hpp"
#include "core/package_folder.hpp"

/// Images in files. A file's kind is told from its first bytes, whatever its name. One that is
/// damaged, or larger than limits::image_side, is bad input.
namespace cantrip {

/// The decoders take a length as an int.
inline constexpr std::size_t max_image_file_bytes = std::numeric_limits<int>::max();

/// What is done about the gamma that a PNG states. Alpha has none, and profiles are never read.
enum class FileGamma {
  ignored,  ///< Samples are kept as stored, as data and glTF's textures must be.
  to_srgb,  ///< They become the sRGB samples that stand for the same light.
};

struct BitmapHeader {
  uvec2 size{0};
  std::optional<double> gamma;  ///< A sample is its light to this power. Nothing if it is sRGB.

  bool is_linear() const { return gamma == 1.0; }
};

/// Of a PNG or a JPEG, whose pixels are not decoded.
BitmapHeader bitmap_header(std::string_view bytes, const std::string& file);

/// Reads a PNG or a JPEG. Samples of 16 bits are rounded to 8.
Bitmap read_bitmap(const Path& path, const FileReader& read = read_file,
                   FileGamma gamma = FileGamma::ignored);

/// The same from memory. `file` is for error messages.
Bitmap decode_bitmap(std::string_view bytes, const std::string& file,
                     FileGamma gamma = FileGamma::ignored);

/// Reads a Radiance (.hdr) or an OpenEXR (.exr) image. Every pixel of the result is finite.
HdrImage read_hdr_image(const Path& path);

struct PngOptions {
  bool is_compact = false;      ///< A smaller file, which takes several times as long.
  std::optional<double> gamma;  ///< As in BitmapHeader.
};

/// The same pixels always give the same bytes. An opaque image is stored without alpha.
void write_png(const Path& path, const Bitmap& image, const PngOptions& options = {});

/// Stores 32-bit floats, with no loss.
void write_exr(const Path& path, const HdrImage& image);

}  // namespace cantrip
