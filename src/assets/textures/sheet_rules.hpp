// What an atlas on disk and a sheet on the GPU must agree on.
#pragma once

#include "assets/textures/sheet.hpp"

namespace cantrip {

/// SheetLayout::mips, for a padding.
uint mips_within(uint padding);

/// Whether it is within limits::sheet_side.
bool sheet_fits(const SheetLayout& layout);

/// The layout of a texture on the GPU. Throws bad input that names `file` if it does not fit.
SheetLayout checked_layout(uvec2 frame, std::size_t frames, uint padding, const std::string& file);

/// As `texture_sheet`, of frames that are already what the GPU takes: sRGB of premultiplied light.
Sheet packed_sheet(const Flipbook& source, const std::string& file);

/// Its brightness as painted, times its alpha.
std::uint8_t mask_value(Rgba8 texel, Encoding encoding);

}  // namespace cantrip
