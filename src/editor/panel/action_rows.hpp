// What the inspector shows of a part of an action, as plain data.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

struct ActionRow {
  enum class Kind {
    field,
    name,
    effect,
    anchor,
    clip,
    start,  ///< What it is bound to.
    end,
    fact,  ///< It cannot be changed here.
  };

  Kind kind = Kind::field;
  std::string title;
  std::string_view help;
  std::string shown;  ///< Unless it is a field.

  // Of a field.
  ActionSite site;
  Field field;
  Value value;
  Value usual;

  bool is_changed = false;  ///< From the saved file.
  bool is_in_file = false;  ///< And so could be left out.
};

struct ActionCard {
  std::string_view heading;  ///< The first has none.
  std::vector<ActionRow> rows;
};

/// Of the selected part. They view the texts of its effect.
std::vector<ActionCard> action_cards(Studio& studio);

}  // namespace cantrip
