#pragma once

#include "editor/panel/action_page.hpp"
#include "editor/panel/cost_page.hpp"
#include "editor/panel/entity_page.hpp"
#include "editor/panel/parameter_tree.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {

/// The inspector: the parameters under a search box. In the editor it can also show only what is
/// selected, or what the frame costs.
class Panel {
 public:
  /// With `changes_by_itself`, it reads the parameters again as time passes.
  Panel(Studio& studio, bool changes_by_itself)
      : studio_(studio), tree_(studio, changes_by_itself) {}

  /// In pixels, for a window of this width.
  static float width(float window_width, float scale, bool is_editing);

  void focus_search();
  CostPage& cost() { return cost_; }

  /// Returns true if it was closed.
  bool draw(const ui::Box& box, const Counters& counters);

 private:
  enum class Page { selection, all, cost };

  bool draw_title(ui::Box box);
  void draw_tabs(ui::Box box);
  void draw_changes_chip(ui::Box& box);
  void follow_selection();

  /// Whether it is on a part of the action or an entity, and not on parameters.
  bool shows_part() const;

  Studio& studio_;
  ParameterTree tree_;
  CostPage cost_;
  ActionPage action_;
  EntityPage entity_;
  ui::SearchBox search_;
  Page page_ = Page::selection;
  Selection shown_;
  bool only_changed_ = false;
};

}  // namespace cantrip
