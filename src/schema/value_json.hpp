#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "schema/json.hpp"
#include "schema/json_writer.hpp"
#include "schema/value.hpp"

namespace cantrip {

/// Lets something other than a constant stand inside a value. `component` indexes `components`.
class FormulaReader {
 public:
  virtual ~FormulaReader() = default;

  /// Takes a string or an object that stands where a number should.
  virtual void read_number(const JsonNode& node, std::size_t component) = 0;

  /// Takes a name that stands where a colour should. The colour has four components.
  virtual void read_color(const JsonNode& node, std::size_t component) = 0;
};

/// A legal value for the field. Gives nothing if the node is absent, or after reporting an error.
/// Components that went to `formulas` hold placeholders.
std::optional<Value> read_value(const JsonNode& node, const Field& field,
                                FormulaReader* formulas = nullptr);

/// Sets each field that the object `node` names, and warns of those that do not apply.
void read_fields(const JsonNode& node, const Schema& schema, void* object);

template <typename Struct>
void read_fields(const JsonNode& node, Struct& object) {
  read_fields(node, schema_of<Struct>(), &object);
}

/// Warns of each field that `node` names but that does nothing, given the object's other fields.
void warn_of_idle_fields(const JsonNode& node, const Schema& schema, const void* object);

/// Writes what `read_value` reads back exactly. A colour is hex where that loses nothing.
void write_value(JsonWriter& out, const Value& value, const Field& field);

/// The JSON for a value as it is typed on a command line: `6`, `#ff0000`, `1,2,3`, `[1,2]`, `on`.
std::string json_from_typed(std::string_view text, const Field& field);

}  // namespace cantrip
