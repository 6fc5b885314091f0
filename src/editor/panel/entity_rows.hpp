// What the inspector shows of an entity, as plain data.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

struct EntityRow {
  enum class Kind {
    field,
    choice,  ///< Of a key that may also be left out, which is the first of `choices`.
    json,
    fact,  ///< It cannot be changed here.
  };

  Kind kind = Kind::field;
  std::string key;
  std::string title;
  std::string_view help;
  std::optional<JsonValue> written;
  std::optional<JsonValue> saved;
  bool is_changed = false;

  std::string shown;  ///< Unless it is a field.
  std::vector<std::string> choices;

  // Of a field.
  Field field;
  Value value;
  Value usual;  ///< What its slider is scaled for.

  /// What the file is to hold for a value of its field. Nothing for an empty text.
  std::optional<JsonValue> json_for(const Value& wanted) const;
};

struct EntityCard {
  std::string_view heading;
  std::vector<EntityRow> rows;
};

struct EntityCards {
  std::string_view help;
  std::vector<EntityCard> cards;
};

/// Of the selected entity, or else of the scenario itself.
EntityCards entity_cards(Studio& studio);

}  // namespace cantrip
