#pragma once

#include "editor/keymap.hpp"
#include "editor/panel/parameter_row.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {

/// Every parameter's control, in a column of cards under a search box. It changes nothing itself.
class Panel {
 public:
  struct Result {
    std::vector<ParameterEdit> edits;  ///< One press can end a typed edit and start a drag.
    bool closed = false;
  };

  Panel(std::span<const Parameter> parameters, std::span<const Outline::Section> leading);

  /// In pixels, for a window of this width.
  static float width(float window_width, float scale);

  /// Call it after parameters have changed: those of one section, or any.
  void refresh(std::string_view section = {}) { outline_.refresh(section); }

  void focus_search() { search_.wants_focus = true; }

  Result draw(const ui::Box& box, const Keymap& keys);

 private:
  /// Returns true if the filter changed.
  bool draw_header(ui::Box box, const Keymap& keys, Result& result);
  void draw_sections(ui::Box column, Result& result);
  bool draw_group(std::size_t index, const ui::Box& row) const;

  /// Of the section whose first row is `rows.front()`, and how many rows it has.
  std::pair<float, std::size_t> measure_section(std::span<const std::size_t> rows) const;
  float content_height() const;

  Outline outline_;
  ui::SearchBox search_;
  bool only_changed_ = false;
  bool focuses_first_match_ = false;
};

}  // namespace cantrip
