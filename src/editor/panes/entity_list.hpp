#pragma once

#include "editor/studio.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {

/// The scenario and its entities, to search, select and drag into order. Only the rows in view are
/// laid out.
class EntityListPane {
 public:
  void draw(Studio& studio, const ui::Box& box);

 private:
  void catch_up(Studio& studio);
  void draw_rows(Studio& studio, const ui::Box& box);
  void draw_row(Studio& studio, const EntityOutline::Row& row, ui::Box line);
  void follow_drag(Studio& studio, const ui::ScrollArea& area, const ui::Box& box);
  void step_selection(Studio& studio) const;
  std::optional<std::size_t> place_of(Studio& studio, EntityPick pick) const;

  ui::SearchBox search_;
  std::set<EntityTag> closed_;  ///< Includes whose members are not listed.
  std::vector<uint> shown_;     ///< Places in the outline.
  std::optional<std::uint64_t> shown_revision_;
  EntityPick revealed_;
  bool rewinds_ = false;
  bool is_dragging_ = false;
  ui::Box menu_anchor_;
  bool opens_menu_ = false;
};

ui::Icon icon_of_entity(std::string_view type);

}  // namespace cantrip
