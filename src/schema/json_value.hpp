#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "schema/json_tree.hpp"

namespace cantrip {

/// JSON that is to be changed and written again. It keeps the order of keys, `$comment` and
/// `$schema` keys, and the words of `//` and `/* */` comments.
struct JsonValue {
  JsonKind kind = JsonKind::null;
  double number = 0.0;  ///< Or a boolean, as 0 or 1.
  std::string text;
  std::vector<JsonValue> children;

  std::string key;                 ///< In the object that holds it.
  std::vector<std::string> notes;  ///< The comment lines that stand above it.

  /// Throws bad input, with the line and the column, if the text is not JSON.
  static JsonValue parse(std::string_view json, std::string file = {});

  static JsonValue of_number(double value) { return {JsonKind::number, value}; }
  static JsonValue of_text(std::string_view value) {
    return {JsonKind::string, 0.0, std::string(value)};
  }
  static JsonValue object() { return {JsonKind::object}; }
  static JsonValue array(std::vector<JsonValue> items = {}) {
    return {JsonKind::array, 0.0, {}, std::move(items)};
  }

  bool is_number() const { return kind == JsonKind::number; }
  bool is_string() const { return kind == JsonKind::string; }
  bool is_array() const { return kind == JsonKind::array; }
  bool is_object() const { return kind == JsonKind::object; }

  /// Null unless this is an object with that member.
  const JsonValue* find(std::string_view name) const;
  JsonValue* find(std::string_view name);

  /// The text of a member, or nothing.
  std::string_view text_of(std::string_view name) const;

  /// A member that is an object, which is added if it is missing.
  JsonValue& object_at(std::string_view name);

  /// Adds a member, or replaces one where it stands.
  JsonValue& set(std::string_view name, JsonValue value);

  /// Takes another value, and keeps its own key and the comments on it and in it.
  void assign(JsonValue value);

  /// Removes a member, if there is one. Its comments pass to this object.
  void erase(std::string_view name);

  /// On one line, with no `//` comments.
  std::string dump() const;

  /// A file: one line for each member of its outer parts, and a final newline.
  std::string file_text() const;

  bool operator==(const JsonValue&) const = default;
};

/// Whether a key is `$comment` or `$schema`, which no reader looks at.
bool is_annotation(std::string_view key);

}  // namespace cantrip
