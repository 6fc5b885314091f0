#pragma once

#include "draw/coat.hpp"
#include "render/coats/frame_coats.hpp"
#include "render/coats/texture_pool.hpp"
#include "render/view.shared.h"

namespace cantrip {

/// Turns a draw list's coats into the rows of render/coats/coat_rows.shared.h.
class CoatTable {
 public:
  explicit CoatTable(gpu::Device& device) : pool_(device) {}

  /// Once a frame. `size` is the picture's.
  FrameCoats upload(gpu::FrameGraph& graph, const DrawList& list, const View& view, uvec2 size);

 private:
  void hold_sheets(const DrawList& list);
  vec4 rectangle_of(const Sheet* sheet) const;
  void write_coat(uint index, const Coat& coat);
  uint add_color_map(const Gradient& map);

  TexturePool pool_;
  std::vector<const Sheet*> sheets_;
  std::vector<uvec4> rows_;
};

}  // namespace cantrip
