#pragma once

#include "editor/commands/parameter_commands.hpp"
#include "editor/panel/parameter_row.hpp"
#include "editor/panel/selection_card.hpp"

namespace cantrip {

/// The parameters' controls, in a column of cards that open and close.
class ParameterTree {
 public:
  ParameterTree(Studio& studio, bool changes_by_itself)
      : studio_(studio), changes_by_itself_(changes_by_itself) {}

  /// Reads again whatever has changed. Call it first in each layout.
  void catch_up();

  int changes() const { return outline_->changes(); }

  struct View {
    std::string_view query;
    bool only_changed = false;
    bool only_selection = false;  ///< Until something is searched for.
    bool focuses_first_match = false;
  };

  void draw(ui::Box box, const View& view);

 private:
  void list_parameters();

  /// Returns true if the rows are others now.
  bool apply(const View& view);
  void open_first_groups();

  float row_height(const Outline::Entry& entry) const;

  /// Of the card whose first row is `rows.front()`, and how many rows it has.
  std::pair<float, std::size_t> measure_card(std::span<const std::size_t> rows) const;
  void draw_cards(ui::Box column, bool focuses_first_match);
  bool draw_group(std::size_t index, const ui::Box& row);
  void reset_group(std::size_t index, ResetTo target);

  Studio& studio_;
  bool changes_by_itself_;
  std::optional<Outline> outline_;  ///< Made when it is first shown.
  Outline::Filter filter_;
  std::string scope_;  ///< Kept, so that a layout allocates nothing.
  SelectionCard selection_card_;
  std::set<std::string> visited_;  ///< The scopes that have been shown.

  // What the outline was last read at.
  std::uint64_t edition_ = 0;
  std::array<std::uint64_t, 2> work_revisions_{};
  std::uint64_t session_revision_ = 0;
  Ticks time_ = 0;
  bool take_has_edits_ = false;
};

}  // namespace cantrip
