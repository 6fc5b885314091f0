// The JSON Schema of a field: all that `read_value` and `read_binding` take.
#pragma once

#include "author/field_facts.hpp"
#include "author/schema_parts.hpp"

namespace cantrip {

/// With its help, unit, range and default.
JsonValue field_schema(const FieldFacts& facts);

/// The members, and then one for each field.
SchemaMembers with_fields(SchemaMembers members, std::span<const FieldFacts> fields);

/// What `read_id` and `read_budget` take.
JsonValue id_schema(std::string_view help);
JsonValue budget_schema();

/// A colour with no formula in it.
JsonValue plain_color_schema();

/// What the schema of a field with keys points to.
SchemaMembers keys_definitions();

}  // namespace cantrip
