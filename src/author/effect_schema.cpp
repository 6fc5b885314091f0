#include <algorithm>
#include <iterator>
#include <limits>

#include "author/field_schema.hpp"
#include "author/file_schemas.hpp"
#include "fx/effect_data.hpp"
#include "fx/file_limits.hpp"
#include "fx/include.hpp"
#include "layers/registry.hpp"

namespace cantrip {
namespace {

JsonValue param_schema() {
  const JsonValue number = number_schema("number", -largest_field_value, largest_field_value);
  const JsonValue value = any_of_schemas({number, schema_of_type("boolean"), plain_color_schema()});
  const JsonValue text = schema_of_type("string");
  const JsonValue control =
      object_schema({{"value", described("A number, a colour, or true or false", value)},
                     {"min", described("The lowest that a number may be", number)},
                     {"max", described("The highest that a number may be", number)},
                     {"unit", described("Shown after the number, such as m or s", text)},
                     {"help", described("One line about what it does", text)}},
                    {"value"});
  return any_of_schemas({control, value});
}

JsonValue cast_schema() {
  const JsonValue point = list_schema(number_schema("number", 0.0, 1.0), 2, 2);
  const JsonValue shape =
      with_default(JsonValue::of_text(cast_shape_names.front()), choice_schema(cast_shape_names));
  return object_schema(with_fields(
      {{"shape", described("How it is aimed. With self it is a boost", shape)},
       {"key", described("The key that arms it", schema_of_type("string"))},
       {"glyph", described("Line art for its slot: polylines in a unit square, with +Y down",
                           list_schema(list_schema(point, 2)))}},
      cast_field_facts()));
}

JsonValue include_schema(SchemaMembers members) {
  const JsonValue value = any_of_schemas({schema_of_type("number"), schema_of_type("boolean"),
                                          schema_of_type("string"), schema_of_type("array")});
  members.push_back(
      {"effect", described("The file that it plays, in this folder", schema_of_type("string"))});
  members.push_back(
      {"params", described("Values or expressions for that effect's params", table_schema(value))});
  return object_schema(std::move(members), {"effect"});
}

SchemaMembers shared_layer_members(const SchemaNames& types) {
  const JsonValue text = schema_of_type("string");
  const JsonValue seed =
      any_of_schemas({number_schema("integer", 0.0, std::numeric_limits<uint>::max()), text});
  return with_fields(
      {{"id", id_schema("Unique in the effect")},
       {"type", described("What it draws, which decides its other keys", choice_schema(types))},
       {"on", described("LAYER.BEAT: it plays once for each such beat of an earlier layer", text)},
       {"seed", described("Of its dice: a number, or a layer's id. Its own id if left out", seed)}},
      shared_layer_field_facts());
}

/// "layer", which checks the keys that all layers share, and a definition for each type.
SchemaMembers layer_definitions() {
  SchemaNames types;
  for (const LayerType& type : layer_types()) {
    types.push_back(type.name);
  }
  types.push_back(include_type_name);
  SchemaMembers shared = shared_layer_members(types);
  SchemaMembers definitions{{"layer", typed_object_schema(types, shared, {"id", "type"})}};
  for (SchemaMember& member : shared) {
    member.schema = JsonValue::object();
  }
  for (const LayerType& type : layer_types()) {
    definitions.push_back(
        {std::string(type.name), object_schema(with_fields(shared, layer_field_facts(type)))});
  }
  definitions.push_back({std::string(include_type_name), include_schema(shared)});
  return definitions;
}

}  // namespace

JsonValue effect_schema() {
  const SchemaMembers members{
      format_member("effect"),
      {"id", id_schema("Starts its parameter paths, and names it in takes and in --cast")},
      {"name", described("What the ability bar shows", schema_of_type("string"))},
      {"params", described("Its own controls, which expressions read by name",
                           table_schema(schema_named("param")))},
      {"cast", described("Makes it an ability", schema_named("cast"))},
      {"budget", described("What one cast may cost. Derived if left out", schema_named("budget"))},
      {"layers", described("What it draws", list_schema(schema_named("layer"), 0, most_layers))}};

  SchemaMembers definitions = layer_definitions();
  definitions.push_back({"param", param_schema()});
  definitions.push_back({"cast", cast_schema()});
  definitions.push_back({"budget", budget_schema()});
  std::ranges::move(keys_definitions(), std::back_inserter(definitions));
  return schema_document(
      "effect",
      object_schema(with_fields(members, effect_field_facts()), {"format", "id", "layers"}),
      std::move(definitions));
}

}  // namespace cantrip
