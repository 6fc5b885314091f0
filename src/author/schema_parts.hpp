// The pieces that a JSON Schema of draft 7 is made of.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/json_value.hpp"

namespace cantrip {

struct SchemaMember {
  std::string name;
  JsonValue schema;
};

using SchemaMembers = std::vector<SchemaMember>;
using SchemaNames = std::vector<std::string_view>;

JsonValue object_of(SchemaMembers members);
JsonValue list_of_texts(std::span<const std::string_view> texts);

/// Adds the line that an editor shows.
JsonValue described(std::string_view help, JsonValue schema);
JsonValue with_default(JsonValue value, JsonValue schema);

/// Points to one of the document's definitions.
JsonValue schema_named(std::string_view definition);

/// Such as "string" or "boolean".
JsonValue schema_of_type(std::string_view type);

/// The type is "number" or "integer".
JsonValue number_schema(std::string_view type, double min, double max);

/// A regular expression for any of the names, in any letter case.
std::string any_case_pattern(std::span<const std::string_view> names);

/// Offers the names as they are spelt here, and accepts them in any letter case.
JsonValue choice_schema(std::span<const std::string_view> names);

JsonValue any_of_schemas(std::vector<JsonValue> schemas);
JsonValue list_schema(JsonValue item, std::size_t fewest = 0, std::optional<std::size_t> most = {});

/// A list with exactly these items.
JsonValue tuple_schema(std::vector<JsonValue> items);

/// An object with no keys but these, `$comment` and `$schema`.
JsonValue object_schema(SchemaMembers members, const SchemaNames& required = {});

/// An object whose keys are the user's own.
JsonValue table_schema(JsonValue value);

/// An object whose `type` key, in any letter case, names the definition that it must meet.
JsonValue typed_object_schema(std::span<const std::string_view> types, SchemaMembers shared,
                              const SchemaNames& required);

/// The `format` key of a kind of file.
SchemaMember format_member(std::string_view kind);

/// A whole schema.
JsonValue schema_document(std::string_view kind, JsonValue root, SchemaMembers definitions);

}  // namespace cantrip
