#pragma once

#include <string>
#include <string_view>

#include "assets/image.hpp"
#include "core/package_folder.hpp"

/// Images in files. A file's kind is told from its first bytes, whatever its name. One that is
/// damaged, or larger than limits::image_side, is bad input.
namespace cantrip {

/// Reads a PNG or a JPEG. Samples are kept as stored: a PNG's gamma and profile are not applied.
Bitmap read_bitmap(const Path& path, const FileReader& read = read_file);

/// The same from memory. `file` is for error messages.
Bitmap decode_bitmap(std::string_view bytes, const std::string& file);

/// Reads a Radiance (.hdr) or an OpenEXR (.exr) image. Every pixel of the result is finite.
HdrImage read_hdr_image(const Path& path);

/// The same pixels always give the same bytes. An opaque image is stored without alpha.
void write_png(const Path& path, const Bitmap& image);

/// Stores 32-bit floats, with no loss.
void write_exr(const Path& path, const HdrImage& image);

}  // namespace cantrip
