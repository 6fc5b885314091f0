// What a file may say of a field. The JSON Schemas and the layer reference are both made from it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fx/layer_type.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// What may stand where a number should. Each allows those before it.
enum class Formulas { none, expressions, keys };

struct FieldFacts {
  const Field* field = nullptr;
  Formulas formulas = Formulas::none;
  std::optional<JsonValue> usual;  ///< Its default, unless that depends on the rest of the file.

  /// Whether it is made of numbers with the field's own range.
  bool has_range() const;

  /// Whether it takes formulas, but none that changes with age.
  bool is_steady() const;

  /// Such as "0 to 10". Empty if it has no range, or only that of all numbers.
  std::string range_text() const;
};

/// Of a struct that `read_fields` reads, with no formulas.
std::vector<FieldFacts> plain_field_facts(const Schema& schema);

std::vector<FieldFacts> effect_field_facts();
std::vector<FieldFacts> cast_field_facts();

/// Of the fields that every layer has.
std::vector<FieldFacts> shared_layer_field_facts();
std::vector<FieldFacts> layer_field_facts(const LayerType& type);

}  // namespace cantrip
