#include "capture/contact_sheet.hpp"

#include <fmt/core.h>

#include "capture/lettering.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr Rgba8 sheet_paper{8, 9, 12, 255};
constexpr Rgba8 sheet_ink{236, 240, 248, 255};
constexpr float plate_opacity = 0.6F;
constexpr uint labels_in_a_cell_height = 20;
constexpr uint smallest_label = 10;

void paint_over(Rgba8& pixel, Rgba8 color, float opacity) {
  pixel = glm::round(glm::mix(vec4(pixel), vec4(color), opacity));
}

/// To the hundredth, or to the thousandth where that says more.
std::string time_label(Ticks time) {
  std::string digits = fmt::format("{:.3f}", to_seconds(time));
  if (digits.ends_with('0')) {
    digits.pop_back();
  }
  return digits + " s";
}

/// The text lies on a dark plate, so that it reads over a bright picture too.
void draw_label(std::string_view text, Bitmap& cell) {
  const uint pixel_size = std::max(cell.size.y / labels_in_a_cell_height, smallest_label);
  const Coverage line = letter(text, pixel_size);
  const uvec2 padding(pixel_size / 2, pixel_size / 5);
  const uvec2 plate = glm::min(line.size + 2U * padding, cell.size);
  for (uint y = 0; y < plate.y; ++y) {
    for (uint x = 0; x < plate.x; ++x) {
      paint_over(cell.at(x, y), sheet_paper, plate_opacity);
      const uvec2 in_line = uvec2(x, y) - padding;
      if (in_line.x < line.size.x && in_line.y < line.size.y) {
        paint_over(cell.at(x, y), sheet_ink, line.at(in_line.x, in_line.y) / 255.0F);
      }
    }
  }
}

}  // namespace

ContactSheet::ContactSheet(uvec2 grid, uvec2 cell_size) : grid_(grid), cell_size_(cell_size) {
  const std::size_t width = std::size_t{grid.x} * cell_size.x;
  const std::size_t height = std::size_t{grid.y} * cell_size.y;
  if (std::max(width, height) > limits::image_side) {
    throw bad_input({.id = "capture.sheet-too-large",
                     .cause = fmt::format("the sheet would be {}x{}, and the limit is {} a side",
                                          width, height, limits::image_side),
                     .remedy = "use fewer cells, or a smaller --size for each"});
  }
  sheet_.size = grid * cell_size;
  sheet_.pixels.assign(width * height, sheet_paper);
}

void ContactSheet::add(const Bitmap& picture, Ticks time) {
  Bitmap cell = picture;
  draw_label(time_label(time), cell);

  // The first row and column of a cell are left as a rule between it and its neighbours.
  const uvec2 place(filled_ % grid_.x, filled_ / grid_.x);
  const uvec2 rule = glm::min(place, 1U);
  const uvec2 corner = place * cell_size_;
  for (uint y = rule.y; y < cell_size_.y; ++y) {
    for (uint x = rule.x; x < cell_size_.x; ++x) {
      sheet_.at(corner.x + x, corner.y + y) = cell.at(x, y);
    }
  }
  ++filled_;
}

}  // namespace cantrip
