#pragma once

#include "editor/panel/action_rows.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// The inspector's page for the selected part of an action.
class ActionPage {
 public:
  void draw(Studio& studio, const ui::Box& box);

 private:
  std::vector<ActionCard> cards_;

  // What they were made from.
  std::optional<std::array<std::uint64_t, 3>> revisions_;
  ActionPart part_;
};

}  // namespace cantrip
