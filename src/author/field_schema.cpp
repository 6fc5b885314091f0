#include "author/field_schema.hpp"

#include <fmt/core.h>

#include "fx/budget.hpp"
#include "fx/file_limits.hpp"
#include "fx/package/package_asset.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

/// As `fault_in` has it.
constexpr double brightest_color_channel = 1e4;

constexpr std::string_view number_keys = "numberKeys";
constexpr std::string_view value_keys = "valueKeys";

class ValueSchemas {
 public:
  explicit ValueSchemas(Formulas formulas) : formulas_(formulas) {}

  JsonValue value(const Field& field) const {
    // clang-format off
    switch (field.type) {
      case FieldType::number:   return in_range("number", field);
      case FieldType::integer:  return in_range("integer", field);
      case FieldType::boolean:  return or_formula(schema_of_type("boolean"));
      case FieldType::choice:   return choice_schema(field.choice_names());
      case FieldType::color:    return or_keys({color()}, value_keys);
      case FieldType::vector2:  return or_keys({vector(field, 2)}, value_keys);
      case FieldType::vector3:  return or_keys({vector(field, 3)}, value_keys);
      case FieldType::range:    return range(field);
      case FieldType::gradient: return ramp(color_text(), color());
      case FieldType::curve:    return ramp(in_range("number", field), in_range("number", field));
      case FieldType::text:     return text(field);
    }
    // clang-format on
    return {};
  }

  JsonValue color() const {
    const JsonValue channel = or_formula(number_schema("number", 0.0, brightest_color_channel));
    JsonValue channels = list_schema(JsonValue::array({channel, channel, channel, share()}), 3, 4);
    return any_of_schemas({color_text(), std::move(channels)});
  }

 private:
  /// An asset is nothing, something built in, or a file, whose name has an extension.
  static JsonValue text(const Field& field) {
    JsonValue schema = schema_of_type("string");
    if (field.asset == AssetKind::none) {
      return schema;
    }
    const std::vector<std::string> built_in = built_in_assets(field.asset);
    schema.set("pattern", JsonValue::of_text("^$|[.]"));
    return any_of_schemas(
        {choice_schema(SchemaNames(built_in.begin(), built_in.end())), std::move(schema)});
  }

  /// A `minimum` and a `maximum` say nothing of a string, so they can stay beside it.
  JsonValue or_expression(JsonValue schema) const {
    if (formulas_ != Formulas::none) {
      schema.set("type", list_of_texts({{schema.text_of("type"), "string"}}));
      schema.set("pattern", JsonValue::of_text("^[^#]+$"));  // A colour is no expression.
    }
    return schema;
  }

  JsonValue or_keys(std::vector<JsonValue> forms, std::string_view definition) const {
    if (formulas_ == Formulas::keys) {
      forms.push_back(schema_named(definition));
    }
    return forms.size() == 1 ? std::move(forms.front()) : any_of_schemas(std::move(forms));
  }

  JsonValue or_formula(JsonValue schema) const {
    return or_keys({or_expression(std::move(schema))}, number_keys);
  }

  /// The reader compares floats, so a limit is the float's shortest decimal.
  static JsonValue plain_number(std::string_view type, const Field& field) {
    return number_schema(type, as_written(static_cast<float>(field.min)),
                         as_written(static_cast<float>(field.max)));
  }

  JsonValue in_range(std::string_view type, const Field& field) const {
    return or_formula(plain_number(type, field));
  }

  JsonValue share() const { return or_formula(number_schema("number", 0.0, 1.0)); }

  JsonValue vector(const Field& field, std::size_t size) const {
    return list_schema(in_range("number", field), size, size);
  }

  JsonValue range(const Field& field) const {
    return or_keys({or_expression(plain_number("number", field)), vector(field, 2)}, value_keys);
  }

  /// VS Code shows a swatch and a picker for "color-hex".
  JsonValue color_text() const {
    JsonValue hex = JsonValue::parse(
        R"({"type": "string", "format": "color-hex", "pattern": "^#([0-9a-fA-F]{2}){3,4}$"})");
    if (formulas_ == Formulas::none) {
      return hex;
    }
    const JsonValue param_name = JsonValue::parse(R"({"type": "string", "pattern": "^[^#0-9]"})");
    return any_of_schemas({std::move(hex), param_name});
  }

  JsonValue ramp(const JsonValue& lone, const JsonValue& stop) const {
    return any_of_schemas({lone, list_schema(stop, 1, Curve::max_stops),
                           list_schema(tuple_schema({share(), stop}), 1, Curve::max_stops)});
  }

  Formulas formulas_;
};

std::string field_description(const FieldFacts& facts) {
  const std::string range = facts.range_text();
  const std::string_view unit = facts.field->unit_name;
  std::string text(facts.field->help);
  if (!range.empty() || !unit.empty()) {
    text += fmt::format(" ({}{}{})", range, range.empty() || unit.empty() ? "" : " ", unit);
  }
  return facts.is_steady() ? text + ". It cannot change with age" : text;
}

JsonValue keys_schema(const JsonValue& value) {
  const JsonValue time = JsonValue::parse(R"({"type": ["number", "string"]})");
  const JsonValue keys = list_schema(tuple_schema({time, value}), 1, most_keys);
  return object_schema(
      {{"keys", described("[time, value] pairs over the layer's age, in order of time", keys)},
       {"ease", described("How it goes from one key to the next", choice_schema(ease_names))}},
      {"keys"});
}

}  // namespace

JsonValue field_schema(const FieldFacts& facts) {
  JsonValue schema =
      described(field_description(facts), ValueSchemas(facts.formulas).value(*facts.field));
  return facts.usual ? with_default(*facts.usual, std::move(schema)) : std::move(schema);
}

SchemaMembers with_fields(SchemaMembers members, std::span<const FieldFacts> fields) {
  for (const FieldFacts& facts : fields) {
    members.push_back({std::string(facts.field->name), field_schema(facts)});
  }
  return members;
}

JsonValue id_schema(std::string_view help) {
  JsonValue schema = schema_of_type("string");
  schema.set("pattern", JsonValue::of_text(R"(^([A-Za-z0-9_-]|[^\u0000-\u007f])+$)"));
  schema.set("maxLength", JsonValue::of_number(longest_id));
  return described(help, std::move(schema));
}

JsonValue budget_schema() {
  SchemaMembers members;
  for (const BudgetLine& line : budget_lines) {
    const JsonValue amount =
        number_schema(line.unit.empty() ? "integer" : "number", 0.0, largest_budget);
    members.push_back({std::string(line.key), described(line.help, amount)});
  }
  return object_schema(std::move(members));
}

JsonValue plain_color_schema() {
  return ValueSchemas(Formulas::none).color();
}

SchemaMembers keys_definitions() {
  const JsonValue number = JsonValue::parse(R"({"type": ["number", "string"]})");
  const JsonValue value = JsonValue::parse(R"({"type": ["number", "string", "array"]})");
  return {{std::string(number_keys), keys_schema(number)},
          {std::string(value_keys), keys_schema(value)}};
}

}  // namespace cantrip
