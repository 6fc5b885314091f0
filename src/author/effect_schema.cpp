#include <algorithm>
#include <iterator>
#include <limits>

#include "author/field_schema.hpp"
#include "author/file_schemas.hpp"
#include "fx/effect_data.hpp"
#include "fx/file_limits.hpp"
#include "fx/gains.hpp"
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

/// An object with a member of that schema for any of the variants.
JsonValue variants_schema(const JsonValue& each) {
  SchemaMembers members;
  for (const Field& variant : schema_of<Variants>().fields()) {
    members.push_back({std::string(variant.name),
                       described(variant.help, object_of({{"allOf", JsonValue::array({each})}}))});
  }
  return object_schema(std::move(members));
}

/// What meets a definition, and has none of these keys.
JsonValue schema_without(std::string_view definition, const SchemaNames& keys) {
  const JsonValue others = object_of({{"not", object_of({{"enum", list_of_texts(keys)}})}});
  return object_of(
      {{"allOf", JsonValue::array({schema_named(definition)})}, {"propertyNames", others}});
}

/// A variant of a layer meets the definition of the layer's own type, so no field is spelt twice.
JsonValue type_schema(const LayerType& type, SchemaMembers members) {
  SchemaNames files;
  for (const Field& field : type.schema->fields()) {
    if (field.asset != AssetKind::none) {
      files.push_back(field.name);
    }
  }
  std::ranges::find(members, "variants", &SchemaMember::name)->schema =
      table_schema(files.empty() ? schema_named(type.name) : schema_without(type.name, files));
  return object_schema(with_fields(std::move(members), layer_field_facts(type)));
}

JsonValue include_schema(SchemaMembers members) {
  const JsonValue value = any_of_schemas({schema_of_type("number"), schema_of_type("boolean"),
                                          schema_of_type("string"), schema_of_type("array")});
  members.push_back(
      {"params", described("Values or expressions for that effect's params", table_schema(value))});
  JsonValue variants = table_schema(object_schema(members));
  std::ranges::find(members, "variants", &SchemaMember::name)->schema = std::move(variants);
  members.push_back(
      {"effect", described("The file that it plays, in this folder", schema_of_type("string"))});
  return object_schema(std::move(members), {"effect"});
}

/// The keys of every layer that are not fields, and that no variant may set.
SchemaMembers fixed_layer_members(const SchemaNames& types) {
  const JsonValue text = schema_of_type("string");
  const JsonValue seed =
      any_of_schemas({number_schema("integer", 0.0, std::numeric_limits<uint>::max()), text});
  return {
      {"id", id_schema("Unique in the effect")},
      {"type", described("What it draws, which decides its other keys", choice_schema(types))},
      {"on", described("LAYER.BEAT: it plays once for each such beat of an earlier layer", text)},
      {"seed", described("Of its dice: a number, or a layer's id. Its own id if left out", seed)},
      {"variants", described("Values that replace its own while an accessible variant is chosen",
                             variants_schema(schema_named("layerVariant")))}};
}

/// "layer", which checks the keys that all layers share, and a definition for each type.
SchemaMembers layer_definitions() {
  SchemaNames types;
  for (const LayerType& type : layer_types()) {
    types.push_back(type.name);
  }
  types.push_back(include_type_name);
  const SchemaMembers fixed = fixed_layer_members(types);
  SchemaNames fixed_keys;
  std::ranges::transform(fixed, std::back_inserter(fixed_keys), &SchemaMember::name);
  const SchemaMembers basics = with_fields({}, shared_layer_field_facts());
  JsonValue layer = typed_object_schema(types, fixed, {"id", "type"});
  layer.find("allOf")->children.push_back(schema_named("layerBasics"));
  SchemaMembers definitions{{"layer", std::move(layer)},
                            {"layerBasics", object_of({{"properties", object_of(basics)}})},
                            {"layerVariant", schema_without("layerBasics", fixed_keys)}};
  SchemaMembers shared = fixed;
  shared.insert(shared.end(), basics.begin(), basics.end());
  for (SchemaMember& member : shared) {
    member.schema = JsonValue::object();
  }
  for (const LayerType& type : layer_types()) {
    definitions.push_back({std::string(type.name), type_schema(type, shared)});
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
      {"variants", described("Multipliers for each accessible variant. With {} it needs none",
                             variants_schema(schema_named("multipliers")))},
      {"layers", described("What it draws", list_schema(schema_named("layer"), 0, most_layers))}};

  SchemaMembers definitions = layer_definitions();
  definitions.push_back({"param", param_schema()});
  definitions.push_back({"cast", cast_schema()});
  definitions.push_back({"budget", budget_schema()});
  definitions.push_back(
      {"multipliers", object_schema(with_fields({}, plain_field_facts(variant_gains_schema())))});
  std::ranges::move(keys_definitions(), std::back_inserter(definitions));
  return schema_document(
      "effect",
      object_schema(with_fields(members, effect_field_facts()), {"format", "id", "layers"}),
      std::move(definitions));
}

}  // namespace cantrip
