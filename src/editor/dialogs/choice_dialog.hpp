#pragma once

#include "editor/dialogs/dialog.hpp"

namespace cantrip {

struct ChoiceRequest {
  struct Choice {
    std::string group;
    std::string title;
    std::string note;  ///< A word, at its right.
    std::string help;  ///< A line under it, or nothing.
    ui::Icon shape = ui::Icon::layers;
  };

  std::string title;
  std::string prompt;   ///< In the empty search box.
  std::string nothing;  ///< What it says when no choice matches.
  std::string answer;
  std::vector<Choice> choices;  ///< Those of one group stand together.
  std::optional<std::size_t> present;

  std::function<void(Studio&, std::size_t)> accept;

  /// Takes back the last try, and shows a choice if it is given one.
  std::function<void(Studio&, std::optional<std::size_t>)> try_on;

  /// A button for what is not in the list, if there is a command for it.
  ui::Button other;
  Studio::Command on_other;
};

/// A list to search, beside the viewport, which tries each choice on as the pointer passes it.
void choose_from(Studio& studio, ChoiceRequest request);

// For any list in a dialog.

inline constexpr float list_heading_height = 28.0F;  ///< In points.
void draw_list_heading(const ui::Box& row, std::string_view title);

/// Moves a choice with the arrow keys. Returns true if it did.
bool step_choice(std::size_t& choice, std::size_t count);

}  // namespace cantrip
