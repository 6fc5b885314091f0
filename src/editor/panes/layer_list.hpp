#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// The selected effect and its layers, to select, mute, solo and drag into order.
class LayerList {
 public:
  void draw(Studio& studio, const ui::Box& box);

 private:
  void draw_layers(Studio& studio, const ui::Box& box);

  std::optional<std::size_t> drop_place_;  ///< The gap that a dragged layer is over.
  std::string revealed_;                   ///< The selection that was last scrolled to.
};

/// What lies behind a row of such a list.
void draw_row_ground(const ui::Box& row, bool is_selected, bool is_lit);

}  // namespace cantrip
