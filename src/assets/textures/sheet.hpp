#pragma once

#include <span>
#include <string>

#include "assets/textures/flipbook.hpp"

namespace cantrip {

/// No sheet keeps more mips than this, so no padding does anything beyond 64 texels.
inline constexpr uint most_sheet_mips = 7;

/// Equal frames in rows of padded cells. A cell's side is a whole number of texels in every mip
/// that is kept, so no texel of those lies in two cells, and no filter reaches from a frame into
/// another's cell.
struct SheetLayout {
  SheetLayout() = default;

  /// As near to a square as the frames allow.
  SheetLayout(uvec2 frame, uint frames, uint padding_texels);

  uvec2 frame_size{0};
  uvec2 cell_size{0};
  uint frame_count = 0;
  uint columns = 0;
  uint padding = 0;
  uint mips = 1;  ///< The chain ends where a texel would be wider than the padding.

  uvec2 size() const { return cell_size * uvec2(columns, divide_up(frame_count, columns)); }

  /// The first texel of a frame, inside its padding.
  uvec2 corner_of(uint frame) const {
    return cell_size * uvec2(frame % columns, frame / columns) + padding;
  }
};

/// What a frame's padding is filled with.
enum class Padding {
  edge,     ///< The nearest texel of the frame.
  wrapped,  ///< The frame's other side, so that it can repeat.
};

/// Lays frames out, with their samples as they are. Cells beyond the last frame are clear.
Bitmap pack_frames(std::span<const Bitmap> frames, const SheetLayout& layout, Padding padding);

/// A texture as the GPU takes it. The first three channels are sRGB and the fourth is linear.
///
/// A texture's colour is premultiplied in linear light, so that filtering leaves no fringe. A
/// pattern's value is in alpha, with two shifted copies in red and green by which it warps.
struct Sheet {
  SheetLayout layout;
  Bitmap texels;
  FrameRate rate;
  bool loops = false;

  /// Seconds from its first frame to the end of its last.
  double duration() const { return layout.frame_count / rate.per_second(); }

  /// Of the GPU's copy, with its mips.
  std::uint64_t bytes() const;
};

/// A lone image, with padding enough for mips down to about 8 texels.
Flipbook flipbook_of(Bitmap image, Encoding encoding = {});

/// Both throw bad input that names `file` if the sheet would be too large.
Sheet texture_sheet(const Flipbook& source, const std::string& file);

/// Of the first frame. A texel's value is its brightness as painted, times its alpha.
Sheet pattern_sheet(const Flipbook& source, const std::string& file);

}  // namespace cantrip
