#include "author/schema_parts.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>

#include <fmt/format.h>

namespace cantrip {
namespace {

JsonValue count_value(std::size_t count) {
  return JsonValue::of_number(static_cast<double>(count));
}

std::string any_case_letter(unsigned char letter) {
  constexpr std::string_view special = R"(\^$.|?*+()[]{})";
  if (std::isalpha(letter) != 0) {
    return fmt::format("[{:c}{:c}]", std::tolower(letter), std::toupper(letter));
  }
  const std::string plain(1, static_cast<char>(letter));
  return special.find(plain) == std::string_view::npos ? plain : "\\" + plain;
}

JsonValue any_case_schema(std::span<const std::string_view> names) {
  JsonValue schema = schema_of_type("string");
  schema.set("pattern", JsonValue::of_text(any_case_pattern(names)));
  return schema;
}

}  // namespace

JsonValue object_of(SchemaMembers members) {
  JsonValue object = JsonValue::object();
  for (SchemaMember& member : members) {
    object.children.emplace_back(std::move(member.schema)).key = std::move(member.name);
  }
  return object;
}

JsonValue list_of_texts(std::span<const std::string_view> texts) {
  JsonValue list = JsonValue::array();
  std::ranges::transform(texts, std::back_inserter(list.children), JsonValue::of_text);
  return list;
}

JsonValue described(std::string_view help, JsonValue schema) {
  schema.children.insert(schema.children.begin(), JsonValue::of_text(help))->key = "description";
  return schema;
}

JsonValue with_default(JsonValue value, JsonValue schema) {
  schema.set("default", std::move(value));
  return schema;
}

JsonValue schema_named(std::string_view definition) {
  return object_of({{"$ref", JsonValue::of_text(fmt::format("#/definitions/{}", definition))}});
}

JsonValue schema_of_type(std::string_view type) {
  return object_of({{"type", JsonValue::of_text(type)}});
}

JsonValue number_schema(std::string_view type, double min, double max) {
  JsonValue schema = schema_of_type(type);
  schema.set("minimum", JsonValue::of_number(min));
  schema.set("maximum", JsonValue::of_number(max));
  return schema;
}

/// The regular expressions of JSON Schema have no flag that ignores case.
std::string any_case_pattern(std::span<const std::string_view> names) {
  std::vector<std::string> alternatives;
  for (const std::string_view name : names) {
    std::string& pattern = alternatives.emplace_back();
    for (const char letter : name) {
      pattern += any_case_letter(letter);
    }
  }
  return fmt::format("^({})$", fmt::join(alternatives, "|"));
}

JsonValue choice_schema(std::span<const std::string_view> names) {
  return any_of_schemas({object_of({{"enum", list_of_texts(names)}}), any_case_schema(names)});
}

JsonValue any_of_schemas(std::vector<JsonValue> schemas) {
  return object_of({{"anyOf", JsonValue::array(std::move(schemas))}});
}

JsonValue list_schema(JsonValue item, std::size_t fewest, std::optional<std::size_t> most) {
  JsonValue schema = schema_of_type("array");
  if (fewest > 0) {
    schema.set("minItems", count_value(fewest));
  }
  if (most) {
    schema.set("maxItems", count_value(*most));
  }
  schema.set("items", std::move(item));
  return schema;
}

JsonValue tuple_schema(std::vector<JsonValue> items) {
  const std::size_t count = items.size();
  return list_schema(JsonValue::array(std::move(items)), count, count);
}

JsonValue object_schema(SchemaMembers members, const SchemaNames& required) {
  members.push_back({"$comment", described("A note, which is not read", JsonValue::object())});
  members.push_back({"$schema", JsonValue::object()});
  JsonValue schema = schema_of_type("object");
  if (!required.empty()) {
    schema.set("required", list_of_texts(required));
  }
  schema.set("properties", object_of(std::move(members)));
  schema.set("additionalProperties", JsonValue::parse("false"));
  return schema;
}

JsonValue table_schema(JsonValue value) {
  JsonValue schema = object_schema({});
  schema.set("additionalProperties", std::move(value));
  return schema;
}

JsonValue typed_object_schema(std::span<const std::string_view> types, SchemaMembers shared,
                              const SchemaNames& required) {
  JsonValue cases = JsonValue::array();
  for (const std::string_view& type : types) {
    JsonValue is_of_type = JsonValue::parse(R"({"required": ["type"]})");
    is_of_type.set("properties", object_of({{"type", any_case_schema({&type, 1})}}));
    cases.children.push_back(object_of({{"if", is_of_type}, {"then", schema_named(type)}}));
  }
  JsonValue schema = object_schema(std::move(shared), required);
  schema.erase("additionalProperties");
  schema.set("allOf", std::move(cases));
  return schema;
}

SchemaMember format_member(std::string_view kind) {
  const std::string format = fmt::format("cantrip.{}/1", kind);
  return {"format", described("The kind of file, and its version", choice_schema({{format}}))};
}

JsonValue schema_document(std::string_view kind, JsonValue root, SchemaMembers definitions) {
  JsonValue document = JsonValue::object();
  document.set("$schema", JsonValue::of_text("http://json-schema.org/draft-07/schema#"));
  document.set("title", JsonValue::of_text(fmt::format("Cantrip {}", kind)));
  document.set("allowComments", JsonValue::parse("true"));  // VS Code's own keyword.
  std::ranges::move(root.children, std::back_inserter(document.children));
  if (!definitions.empty()) {
    document.set("definitions", object_of(std::move(definitions)));
  }
  return document;
}

}  // namespace cantrip
