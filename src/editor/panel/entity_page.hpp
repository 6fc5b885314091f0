#pragma once

#include "editor/panel/entity_rows.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// The inspector's page for the selected entity. A world may take a second to build, so a drag is
/// only shown as it goes, and is applied when it ends.
class EntityPage {
 public:
  void draw(Studio& studio, const ui::Box& box);

 private:
  struct Dragged {
    std::string key;
    Value value;
  };

  void draw_row(Studio& studio, const EntityRow& row, const ui::Box& box);
  void draw_field(Studio& studio, const EntityRow& row, const ui::Box& box);

  EntityCards cards_;
  std::optional<Dragged> dragged_;

  // What they were made from.
  std::optional<std::uint64_t> revision_;
  EntityPick pick_;
};

}  // namespace cantrip
