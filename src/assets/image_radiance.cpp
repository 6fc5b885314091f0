// The format is Greg Ward's, from "Real Pixels" in Graphics Gems II.

#include <memory>

#include <stb_image.h>

#include "assets/image_codecs.hpp"

namespace cantrip {
namespace {

constexpr std::size_t rgbe_bytes = 4;
constexpr std::string_view packed_row_mark = "\x02\x02";
constexpr uint min_packed_width = 8;
constexpr uint longest_literal = 128;

/// What follows the header's blank line and the line that gives the size.
std::string_view radiance_rows(std::string_view bytes) {
  const std::size_t blank_line = bytes.find("\n\n");
  if (blank_line == std::string_view::npos) {
    return {};
  }
  const std::size_t size_line_end = bytes.find('\n', blank_line + 2);
  return size_line_end == std::string_view::npos ? "" : bytes.substr(size_line_end + 1);
}

/// Steps over one run-length coded row. False if the data ends first, or holds an empty run.
bool skip_packed_row(std::string_view& rows, uint width) {
  if (rows.size() < rgbe_bytes || !rows.starts_with(packed_row_mark)) {
    return false;
  }
  rows.remove_prefix(rgbe_bytes);
  for (std::size_t samples = 0; samples < rgbe_bytes * width;) {
    const uint code = rows.empty() ? 0 : *unsigned_bytes(rows);
    const bool repeats = code > longest_literal;
    const std::size_t length = repeats ? 2 : 1 + code;
    if (code == 0 || length > rows.size()) {
      return false;
    }
    rows.remove_prefix(length);
    samples += repeats ? code - longest_literal : code;
  }
  return true;
}

/// stb reads zeros past the end of its data and reports success, so the rows are counted first.
bool has_every_row(std::string_view rows, uvec2 size) {
  if (size.x < min_packed_width || !rows.starts_with(packed_row_mark)) {
    return rows.size() >= rgbe_bytes * size.x * size.y;
  }
  for (uint row = 0; row < size.y; ++row) {
    if (!skip_packed_row(rows, size.x)) {
      return false;
    }
  }
  return true;
}

}  // namespace

HdrImage decode_radiance(std::string_view bytes, const std::string& file) {
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(unsigned_bytes(bytes), length, &width, &height, nullptr) == 0) {
    throw damaged_image(file, "Radiance", "its header does not describe RGBE rows from the top");
  }
  const uvec2 size = checked_image_size(width, height, file);
  if (!has_every_row(radiance_rows(bytes), size)) {
    throw damaged_image(file, "Radiance", "rows are missing");
  }
  const std::unique_ptr<float, decltype(&stbi_image_free)> samples(
      stbi_loadf_from_memory(unsigned_bytes(bytes), length, &width, &height, nullptr, 4),
      stbi_image_free);
  if (!samples) {
    throw damaged_image(file, "Radiance", stbi_failure_reason());
  }
  return image_from_samples<vec4>(size, samples.get());
}

}  // namespace cantrip
