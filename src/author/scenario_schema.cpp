// The schema of scenarios, from what the kits register.
#include "author/field_schema.hpp"
#include "author/file_schemas.hpp"
#include "core/limits.hpp"
#include "scenario/shot.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

/// Lets a kit's own schema take all that the readers do: any letter case, and a `$comment`.
void loosen(JsonValue& schema) {
  std::ranges::for_each(schema.children, loosen);
  const JsonValue* names = schema.find("enum");
  if (names != nullptr && names->is_array() &&
      std::ranges::all_of(names->children, &JsonValue::is_string)) {
    SchemaNames texts(names->children.size());
    std::ranges::transform(names->children, texts.begin(), &JsonValue::text);
    const JsonValue either = choice_schema(texts);
    schema.erase("enum");
    schema.set("anyOf", *either.find("anyOf"));
  }
  if (schema.find("additionalProperties") != nullptr) {
    schema.object_at("properties").object_at("$comment");
  }
}

SchemaMember text_member(const char* name, std::string_view help) {
  return {name, described(help, schema_of_type("string"))};
}

SchemaMembers naming_members() {
  return {{"type", JsonValue::object()},
          text_member("id", "What other entities call it"),
          text_member("label", "What people see it called")};
}

SchemaMembers with_keys(SchemaMembers members, std::span<const EntityKey> keys) {
  for (const EntityKey& key : keys) {
    JsonValue schema = JsonValue::parse(key.json_schema);
    loosen(schema);
    std::erase_if(members, [&](const SchemaMember& other) { return other.name == key.name; });
    members.push_back({std::string(key.name), described(key.help, std::move(schema))});
  }
  return members;
}

SchemaMember form_definition(const EntityForm& form) {
  SchemaMembers members;
  for (const Schema* schema : form.schemas) {
    members = with_fields(std::move(members), plain_field_facts(*schema));
  }
  return {form.name, described(form.help, object_schema(with_keys(std::move(members), form.keys)))};
}

JsonValue entity_schema(const EntityType& type, bool takes_world) {
  SchemaMembers members = naming_members();
  if (takes_world) {
    members.push_back(text_member("of", "The id of its world"));
  }
  if (type.schema != nullptr) {
    members = with_fields(std::move(members), plain_field_facts(*type.schema));
  }
  members = with_keys(std::move(members), type.keys);
  SchemaNames required = type.required;
  if (type.count == EntityCount::one_for_each_id) {
    required.emplace_back("id");
  }
  return described(type.help, object_schema(std::move(members), required));
}

JsonValue layer_block_schema() {
  const JsonValue flag = schema_of_type("boolean");
  const JsonValue point =
      list_schema(number_schema("number", -max_coordinate, max_coordinate), 3, 3);
  const JsonValue transform = object_schema(
      {{"offset", described("Of its origin, in metres", point)},
       {"yaw", described("Its turn about +Y, in degrees", number_schema("number", -360, 360))},
       text_member("anchor", "WORLD:ENTITY, which the offset and the yaw are then from")});
  return object_schema({{"transform", described("Where it sits", transform)},
                        {"sky", described("Its sky is the one that shows", flag)},
                        {"focus", described("It is the focus, wherever the camera is", flag)}});
}

JsonValue root_schema(const WorldType& world) {
  SchemaMembers switches;
  for (const WorldFeature* feature : scene_kits().features_of(world)) {
    switches.push_back(
        {std::string(feature->name), described(feature->help, schema_of_type("boolean"))});
  }
  SchemaMembers members = naming_members();
  if (world.is_titled) {
    members.push_back(text_member("name", "Its label, unless it has one"));
  }
  members.push_back({"layer", described("How it joins the other worlds", layer_block_schema())});
  members.push_back({"features", described("Turns each on or off, whatever the entities say",
                                           object_schema(std::move(switches)))});
  return described(world.help, object_schema(std::move(members)));
}

JsonValue include_schema() {
  const JsonValue text = schema_of_type("string");
  const JsonValue types = any_of_schemas({text, list_schema(text)});
  return described(
      "Splices in another file's entities",
      object_schema({{"type", JsonValue::object()},
                     text_member("scenario", "A shipped id, or a path from this file"),
                     {"as", described("A new id for its world, or one for each old id",
                                      any_of_schemas({text, table_schema(text)}))},
                     {"skip", described("Types to leave out. A name may end in *", types)},
                     {"only", described("Types to keep. A name may end in *", types)},
                     {"root", described("Keys to merge into its root", schema_of_type("object"))}},
                    {"scenario"}));
}

JsonValue schema_of_meaning(const KitIndex::Meaning& meaning) {
  if (meaning.world != nullptr) {
    return root_schema(*meaning.world);
  }
  std::vector<JsonValue> forms;
  if (meaning.host_type != nullptr) {
    forms.push_back(entity_schema(*meaning.host_type, meaning.host_type->takes_world));
  }
  for (const KitIndex::Home& home : meaning.homes) {
    forms.push_back(entity_schema(*home.type, true));
  }
  if (forms.empty()) {
    return include_schema();
  }
  return forms.size() == 1 ? forms.front() : any_of_schemas(std::move(forms));
}

}  // namespace

JsonValue scenario_schema() {
  const KitIndex& kits = scene_kits();
  const SchemaNames types(kits.type_names().begin(), kits.type_names().end());
  const SchemaMember type{"type", described("What it is", choice_schema(types))};
  SchemaMembers definitions{{"entity", typed_object_schema(types, {type}, {"type"})}};
  for (const std::string& name : kits.type_names()) {
    definitions.push_back({name, schema_of_meaning(*kits.find(name))});
    for (const KitIndex::Home& home : kits.find(name)->homes) {
      std::ranges::transform(home.type->forms, std::back_inserter(definitions), form_definition);
    }
  }
  const JsonValue entities = list_schema(schema_named("entity"), 0, limits::entities);
  return schema_document("scenario",
                         object_schema({format_member("scenario"),
                                        text_member("name", "Its title"),
                                        text_member("group", "Its heading in a list of scenarios"),
                                        {"entities", described("All that is in it", entities)}},
                                       {"entities"}),
                         std::move(definitions));
}

}  // namespace cantrip
