#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"
#include "editor/ui/icons.hpp"

namespace cantrip {

/// The action with its cues, steps and markers, in the place of the list of layers.
class ActionList {
 public:
  void draw(Studio& studio, const ui::Box& box);

 private:
  struct Row {
    std::string_view heading;  ///< Of the group that it starts, if it does.
    ActionPart part;
    ui::Icon shape = ui::Icon::clip;
    ui::Ink color = ui::ink::muted;
    std::string note;
    bool is_unsaved = false;  ///< Of a cue's effect.
  };

  void catch_up(Studio& studio);
  void draw_rows(Studio& studio, const ui::Box& box);

  std::vector<Row> rows_;
  std::optional<std::array<std::uint64_t, 3>> revisions_;
  std::optional<ActionPart> revealed_;  ///< The selection that was last scrolled to.
};

/// What can be done to the selected part. ImGui::OpenPopup(name) opens it.
void draw_part_menu(Studio& studio, const char* name, const ui::Box& anchor);

}  // namespace cantrip
