#include "render/coats/coat_table.hpp"

#include <glm/gtc/packing.hpp>

#include "draw/mesh.hpp"
#include "render/coats/coat_rows.shared.h"

namespace cantrip {
namespace {

float last_mip_of(const Sheet* sheet) {
  return sheet != nullptr ? static_cast<float>(sheet->layout.mips - 1) : 0.0F;
}

vec4 cells_of(const Sheet* sheet) {
  if (sheet == nullptr) {
    return vec4(1.0F);
  }
  return {sheet->layout.cell_size, sheet->layout.columns, sheet->layout.frame_count};
}

uvec2 in_halves(Color color) {
  return glm::unpackUint2x32(glm::packHalf4x16(color.rgba));
}

}  // namespace

FrameCoats CoatTable::upload(gpu::FrameGraph& graph, const DrawList& list, const View& view,
                             uvec2 size) {
  hold_sheets(list);
  const std::span<const Coat> coats = list.all<Coat>();
  const auto count = static_cast<uint>(coats.size());
  rows_.resize(first_row_of_coat(count));
  rows_[coat_header_row] = glm::floatBitsToUint(
      vec4(view.fog_color, 0.5F * static_cast<float>(size.y) / view.tan_half_height));
  for (uint index = 0; index < count; ++index) {
    write_coat(index, coats[index]);
  }
  const auto refracts = [](const Coat& coat) { return (coat.flags & coat_refracts) != 0; };
  return {.rows = graph.upload<uvec4>(rows_),
          .pool = graph.import(pool_.texture()),
          .count = count,
          .any_refracts = std::ranges::any_of(coats, refracts),
          .are_expected = count > 0 || !sheets_.empty() || !list.all<ExpectedMesh>().empty()};
}

void CoatTable::hold_sheets(const DrawList& list) {
  sheets_.clear();
  const auto want = [&](const Sheet* sheet) {
    if (sheet != nullptr && std::ranges::find(sheets_, sheet) == sheets_.end()) {
      sheets_.push_back(sheet);
    }
  };
  for (const ExpectedSheet& expected : list.all<ExpectedSheet>()) {
    want(expected.sheet);
  }
  for (const Coat& coat : list.all<Coat>()) {
    std::ranges::for_each(std::array{coat.texture, coat.noise, coat.mask}, want);
  }
  pool_.hold(sheets_);
}

vec4 CoatTable::rectangle_of(const Sheet* sheet) const {
  if (sheet == nullptr) {
    return vec4(1.0F);
  }
  return {pool_.corner_of(*sheet) + sheet->layout.corner_of(0), sheet->layout.frame_size};
}

void CoatTable::write_coat(uint index, const Coat& coat) {
  const uint color_map_row =
      (coat.flags & coat_has_color_map) != 0 ? add_color_map(coat.color_map) : 0;
  const std::span<uvec4> rows = std::span(rows_).subspan(first_row_of_coat(index), rows_per_coat);
  const auto write = [&](uint row, vec4 numbers) { rows[row] = glm::floatBitsToUint(numbers); };
  rows[row_basics] = {coat.flags, color_map_row,
                      glm::floatBitsToUint(vec2(coat.frame, coat.cover))};
  write(row_texture_rectangle, rectangle_of(coat.texture));
  write(row_texture_cells, cells_of(coat.texture));
  write(row_texture_map, coat.texture_map);
  write(row_noise_rectangle, rectangle_of(coat.noise));
  write(row_noise_map, coat.noise_map);
  write(row_mask_rectangle, rectangle_of(coat.mask));
  write(row_last_mips, {last_mip_of(coat.texture), last_mip_of(coat.noise), last_mip_of(coat.mask),
                        coat.softness});
  write(row_amounts, {coat.noise_amount, coat.warp, coat.dissolve, coat.dissolve_softness});
  write(row_edge, coat.edge.w > 0.0F ? coat.edge : vec4(0.0F));
  write(row_rim, coat.rim);
  write(row_optics, {coat.rim_contact, coat.fresnel, coat.refraction, 0.0F});
}

uint CoatTable::add_color_map(const Gradient& map) {
  const auto first = static_cast<uint>(rows_.size());
  uvec2 from = in_halves(map.at(0.0F));
  for (uint piece = 1; piece <= color_map_pieces; ++piece) {
    const uvec2 to = in_halves(map.at(static_cast<float>(piece) / color_map_pieces));
    rows_.emplace_back(from, to);
    from = to;
  }
  return first;
}

}  // namespace cantrip
